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

# Makes fourcade_NAME, for a library that has no usable CMake package on some system. The rest of the arguments are
# what it links, which a static library does not say.
function(fourcade_library name header)
  find_path(FOURCADE_${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(FOURCADE_${name}_LIBRARY ${name} REQUIRED)
  add_library(fourcade_${name} UNKNOWN IMPORTED)
  set_target_properties(fourcade_${name} PROPERTIES IMPORTED_LOCATION "${FOURCADE_${name}_LIBRARY}")
  target_include_directories(fourcade_${name} INTERFACE "${FOURCADE_${name}_INCLUDE_DIR}")
  target_link_libraries(fourcade_${name} INTERFACE ${ARGN})
endfunction()

# Tiled compresses layers with zlib or with this.
fourcade_library(zstd zstd.h)
fourcade_library(zip zip.h ZLIB::ZLIB $<$<PLATFORM_ID:Windows>:bcrypt>)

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
if(SDL2_VERSION AND SDL2_VERSION VERSION_LESS 2.24)
  message(FATAL_ERROR "Fourcade needs SDL 2.24 or later, and found ${SDL2_VERSION}.")
endif()

fourcade_library(ogg ogg/ogg.h)
fourcade_library(vorbis vorbis/codec.h fourcade_ogg)
fourcade_library(vorbisfile vorbis/vorbisfile.h fourcade_vorbis)
target_link_libraries(fourcade_sdl INTERFACE fourcade_vorbisfile)
