# The system's libraries. Nothing is vendored or downloaded.

find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(fmt REQUIRED CONFIG)
find_package(nlohmann_json 3.10 REQUIRED CONFIG)
find_package(pugixml REQUIRED CONFIG)
find_package(CLI11 REQUIRED CONFIG)
find_package(ZLIB REQUIRED)

if(fmt_VERSION VERSION_GREATER_EQUAL 12.2)
  # From then on, <fmt/core.h> has no fmt::format without this.
  target_compile_definitions(fmt::fmt INTERFACE FMT_DEPRECATED_HEAVY_CORE)
endif()

# Makes fourcade_NAME, for a library that has no usable CMake package on some system. Static libraries do not say
# what they need, so those are named after it.
function(fourcade_library name header)
  find_path(FOURCADE_${name}_INCLUDE_DIR ${header} REQUIRED)
  add_library(fourcade_${name} INTERFACE)
  target_include_directories(fourcade_${name} SYSTEM INTERFACE "${FOURCADE_${name}_INCLUDE_DIR}")
  foreach(library ${name} ${ARGN})
    find_library(FOURCADE_${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(fourcade_${name} INTERFACE "${FOURCADE_${library}_LIBRARY}")
  endforeach()
endfunction()

# Tiled compresses layers with zlib or with this.
fourcade_library(zstd zstd.h)
fourcade_library(zip zip.h)
target_link_libraries(fourcade_zip INTERFACE ZLIB::ZLIB $<$<PLATFORM_ID:Windows>:bcrypt>)

# The SDL libraries name their targets differently in shared and static builds.
add_library(fourcade_sdl INTERFACE)
foreach(library SDL2_image SDL2_ttf SDL2)
  find_package(${library} REQUIRED CONFIG)
  if(TARGET ${library}::${library})
    target_link_libraries(fourcade_sdl INTERFACE ${library}::${library})
  else()
    target_link_libraries(fourcade_sdl INTERFACE ${library}::${library}-static)
  endif()
endforeach()

fourcade_library(vorbisfile vorbis/vorbisfile.h vorbis ogg)
target_link_libraries(fourcade_sdl INTERFACE fourcade_vorbisfile)
