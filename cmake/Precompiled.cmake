# Reading the standard headers is half of what a source costs to compile, so targets share them precompiled.
# -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON turns this off.

set(FOURCADE_COMMON_HEADERS
    <algorithm> <array> <cmath> <cstdint> <cstdlib> <functional> <map> <memory> <numeric> <optional> <set> <span>
    <stdexcept> <string> <string_view> <utility> <variant> <vector> <fmt/core.h>)

# Makes a target that only holds the common headers and any others given. Those that reuse it must be
# compiled with the same options.
function(fourcade_headers name)
  set(nothing "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  file(CONFIGURE OUTPUT "${nothing}" CONTENT "")
  add_library(${name} OBJECT "${nothing}")
  target_link_libraries(${name} PRIVATE fmt::fmt)
  target_precompile_headers(${name} PRIVATE ${FOURCADE_COMMON_HEADERS} ${ARGN})
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # With a time in it, it would never be the same twice, and ccache would miss.
    target_compile_options(${name} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
  endif()
endfunction()
