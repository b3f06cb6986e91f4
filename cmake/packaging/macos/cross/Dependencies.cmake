# Stands in for cmake/Dependencies.cmake where there are only the libraries' headers, in the folders FOURCADE_HEADERS.

include_directories(SYSTEM ${FOURCADE_HEADERS})
foreach(library Threads::Threads SQLite::SQLite3 fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml CLI11::CLI11
                ZLIB::ZLIB fourcade_zstd fourcade_zip fourcade_sdl)
  add_library(${library} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_DEPRECATED_HEAVY_CORE)
