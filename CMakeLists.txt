cmake_minimum_required(VERSION 3.25)
project(Fourcade VERSION 0.1.0 DESCRIPTION "A retro arcade of four games" LANGUAGES CXX)

option(FOURCADE_WERROR "Treat compiler warnings as errors" OFF)
option(FOURCADE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(FOURCADE_FUZZ "Build fourcade-fuzz, with Clang's libFuzzer" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Compiler)
include(Dependencies)
include(Precompiled)

add_subdirectory(src)
include(Install)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
