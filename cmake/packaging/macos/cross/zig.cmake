# A CMake toolchain that compiles for arm64 macOS on any system, with the Clang, libc++ and Apple's C headers that
# come with zig. There are no libraries to link with, so the programs that it makes cannot run.

set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_OSX_DEPLOYMENT_TARGET 12.0 CACHE STRING "")
set(CMAKE_CXX_COMPILER zig c++ -target aarch64-macos.${CMAKE_OSX_DEPLOYMENT_TARGET})
# Unlike zig's own setting, this refuses what the oldest macOS's libc++ lacks.
set(availability _LIBCPP_HAS_VENDOR_AVAILABILITY_ANNOTATIONS)
set(CMAKE_CXX_FLAGS_INIT "-g0 -fno-sanitize=undefined -U${availability} -D${availability}=1")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib++ -Wl,-undefined,dynamic_lookup")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# zig has a cache of its own.
set(CMAKE_CXX_COMPILER_LAUNCHER "")

set(CMAKE_CXX_ARCHIVE_CREATE "zig ar qc <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
# CMake insists on one, though nothing here calls it.
set(CMAKE_INSTALL_NAME_TOOL false CACHE FILEPATH "")

# The Dependencies.cmake beside this file is then found before the project's.
set(CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
