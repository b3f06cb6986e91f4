# Compiles the Gomoku networks into the engine, so that pbrain-fourcade is one file. The system reads them from
# the disk only when they are first touched.

set(arrays "")
foreach(rule freestyle standard renju)
  set(network "${PROJECT_SOURCE_DIR}/src/games/gomoku/engine/networks/${rule}.net")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${network}")
  file(READ "${network}" bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND arrays "const char ${rule}[] = {\n${bytes}};\n")
endforeach()

file(CONFIGURE OUTPUT shipped_networks.cpp @ONLY CONTENT [[
#include "games/gomoku/engine/network.hpp"

namespace fourcade::gomoku::engine {
namespace {
@arrays@
}

std::string_view shipped_network_bytes(Rule rule) {
    const std::string_view networks[] = {
        {freestyle, sizeof freestyle}, {standard, sizeof standard}, {renju, sizeof renju}};
    return networks[static_cast<int>(rule)];
}
}
]])
target_sources(fourcade_gomoku_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/shipped_networks.cpp")

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC spills AVX registers to a Windows stack that it has not aligned for them (GCC bug 54412).
  target_compile_options(fourcade_gomoku_engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
