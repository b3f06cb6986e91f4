# The system's libraries. Nothing is vendored or downloaded.

find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(fmt REQUIRED CONFIG)
find_package(nlohmann_json 3.10 REQUIRED CONFIG)
find_package(pugixml REQUIRED CONFIG)
find_package(CLI11 REQUIRED CONFIG)

# Tiled compresses layers with either. Not every system has a CMake package for Zstandard.
find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
add_library(fourcade_zstd INTERFACE)
target_include_directories(fourcade_zstd SYSTEM INTERFACE "${ZSTD_INCLUDE_DIR}")
target_link_libraries(fourcade_zstd INTERFACE "${ZSTD_LIBRARY}")

# Debian's CMake files for libzip insist on its command-line tools too.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
add_library(fourcade_zip INTERFACE)
target_include_directories(fourcade_zip SYSTEM INTERFACE "${LIBZIP_INCLUDE_DIR}")
target_link_libraries(fourcade_zip INTERFACE "${LIBZIP_LIBRARY}")

# The SDL libraries name their targets differently in shared and static builds.
add_library(fourcade_sdl INTERFACE)
foreach(library SDL2_image SDL2_mixer SDL2_ttf SDL2)
  find_package(${library} REQUIRED CONFIG)
  if(TARGET ${library}::${library})
    target_link_libraries(fourcade_sdl INTERFACE ${library}::${library})
  else()
    target_link_libraries(fourcade_sdl INTERFACE ${library}::${library}-static)
  endif()
endforeach()

# Music is streamed with libvorbisfile, since SDL2_mixer cannot stream two pieces to cross-fade them.
find_path(VORBISFILE_INCLUDE_DIR vorbis/vorbisfile.h REQUIRED)
find_library(VORBISFILE_LIBRARY vorbisfile REQUIRED)
target_include_directories(fourcade_sdl SYSTEM INTERFACE "${VORBISFILE_INCLUDE_DIR}")
target_link_libraries(fourcade_sdl INTERFACE "${VORBISFILE_LIBRARY}")
