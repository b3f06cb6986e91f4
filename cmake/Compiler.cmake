# Language level, warnings and sanitizers, for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${FOURCADE_WERROR})

find_program(FOURCADE_CCACHE ccache)
if(FOURCADE_CCACHE AND NOT MSVC AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # Without this setting, ccache leaves alone whatever uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros
      "${FOURCADE_CCACHE}")
endif()

if(MSVC)
  add_compile_options(/W3 /utf-8 /permissive- /Zc:__cplusplus /Zc:preprocessor /bigobj)
  # Narrowing and signs, which GCC and Clang are not asked to report either.
  add_compile_options(/wd4018 /wd4244 /wd4267 /wd4305)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  # Designated initializers leave fields at their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2
                      -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping or endless copies in plain std::string concatenation (GCC bug 105651).
    add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    # It blames us for a deprecated call inside libstdc++ 12's std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
  endif()
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_compile_options($<$<CONFIG:Release>:-ffunction-sections> $<$<CONFIG:Release>:-fdata-sections>)
  add_link_options($<$<CONFIG:Release>:LINKER:--gc-sections>)
endif()

if(FOURCADE_SANITIZE)
  add_compile_options(-fsanitize=${FOURCADE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${FOURCADE_SANITIZE})
endif()

if(FOURCADE_FUZZ)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    message(FATAL_ERROR "libFuzzer comes with Clang: configure a fresh folder with CXX=clang++.")
  endif()
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
