cmake_minimum_required(VERSION 3.25)
project(Fourcade VERSION 0.1.0 DESCRIPTION "A retro arcade of four games" LANGUAGES CXX)

option(FOURCADE_WERROR "Treat compiler warnings as errors" OFF)
set(FOURCADE_SANITIZE "" CACHE STRING "The sanitizers to build with, as for -fsanitize")
option(FOURCADE_FUZZ "Build fourcade-fuzz, with Clang's libFuzzer" OFF)
option(FOURCADE_LUCKY_FOUR "Include Lucky Four, the slot machine" ON)
option(BUILD_TESTING "Build the tests" ON)

# The project owns no domain yet, so these two use the one that is reserved for examples.
set(FOURCADE_APP_ID "org.example.Fourcade" CACHE STRING "Names the desktop entry, the icons and the window's class")
set(FOURCADE_HOMEPAGE "https://example.org/fourcade" CACHE STRING "The address that packages give for the project")
set(FOURCADE_RELEASE_DATE 2026-12-31)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Compiler)
include(Dependencies)
include(Precompiled)

add_subdirectory(src)
include(Install)

if(BUILD_TESTING AND NOT FOURCADE_LUCKY_FOUR)
  message(WARNING "The tests play all four games, so they are left out with Lucky Four.")
elseif(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
