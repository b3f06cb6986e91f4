# One library a layer (see docs/architecture.md). A layer is every source in its folders.
function(fourcade_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;USES;PRIVATE")
  list(TRANSFORM layer_FOLDERS APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${layer_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(NOT sources)
    add_library(fourcade_${name} INTERFACE)
    target_link_libraries(fourcade_${name} INTERFACE fourcade_core)
    return()
  endif()
  list(TRANSFORM layer_USES PREPEND fourcade_)
  add_library(fourcade_${name} STATIC ${sources})
  target_include_directories(fourcade_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(fourcade_${name} PUBLIC ${layer_USES} fmt::fmt PRIVATE ${layer_PRIVATE})
endfunction()

fourcade_layer(core FOLDERS core PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
fourcade_layer(anim FOLDERS anim USES core)
fourcade_layer(content FOLDERS content USES core PRIVATE pugixml::pugixml ZLIB::ZLIB fourcade_zstd fourcade_zip)
fourcade_layer(store FOLDERS store USES core PRIVATE SQLite::SQLite3)
fourcade_layer(stage FOLDERS stage USES anim content)
fourcade_layer(shell FOLDERS shell shell/screens USES stage store)
fourcade_layer(launcher FOLDERS launcher USES shell)
fourcade_layer(platform FOLDERS platform USES stage PRIVATE fourcade_sdl)
set_source_files_properties(platform/system.cpp PROPERTIES COMPILE_DEFINITIONS "FOURCADE_APP_ID=\"${FOURCADE_APP_ID}\"")

file(GLOB games CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/games" games/*)
if(NOT FOURCADE_LUCKY_FOUR)
  list(REMOVE_ITEM games slots)
  set_source_files_properties(app/catalogue.cpp PROPERTIES COMPILE_DEFINITIONS FOURCADE_WITHOUT_LUCKY_FOUR)
endif()
foreach(game IN LISTS games)
  fourcade_layer(${game}_rules FOLDERS games/${game}/rules USES content)
  fourcade_layer(${game} FOLDERS games/${game} games/${game}/view USES ${game}_rules shell)
endforeach()
set(FOURCADE_GAMES ${games} PARENT_SCOPE)

fourcade_layer(gomoku_records FOLDERS games/gomoku/records USES gomoku_rules)
fourcade_layer(gomoku_engine FOLDERS games/gomoku/engine USES gomoku_rules)
target_link_libraries(fourcade_gomoku PUBLIC fourcade_gomoku_engine fourcade_gomoku_records)

add_executable(pbrain-fourcade tools/pbrain/main.cpp)
target_link_libraries(pbrain-fourcade PRIVATE fourcade_gomoku_engine Threads::Threads)
target_compile_definitions(pbrain-fourcade PRIVATE "FOURCADE_VERSION=\"${PROJECT_VERSION}\"")

fourcade_layer(lab FOLDERS tools/lab USES gomoku_engine)
add_executable(gomoku-lab tools/lab/main.cpp)
target_link_libraries(gomoku-lab PRIVATE fourcade_lab)

fourcade_layer(app FOLDERS app USES ${games} launcher platform PRIVATE CLI11::CLI11)
set_source_files_properties(app/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS "FOURCADE_VERSION=\"${PROJECT_VERSION}\"")

# Code is much of what the program holds in memory. These layers are two thirds of it and little of a frame's
# time, so a release compiles them for size.
set(compact store shell launcher app ${games})

# Left out are the layers that threads, SDL or optimisation give other options.
fourcade_headers(fourcade_headers)
fourcade_headers(fourcade_compact_headers)
fourcade_headers(fourcade_rules_headers)
list(TRANSFORM games APPEND _rules OUTPUT_VARIABLE rules)
foreach(layer anim stage gomoku_records lab)
  target_precompile_headers(fourcade_${layer} REUSE_FROM fourcade_headers)
endforeach()
foreach(layer IN LISTS compact)
  target_precompile_headers(fourcade_${layer} REUSE_FROM fourcade_compact_headers)
endforeach()
foreach(layer content ${rules})
  target_precompile_headers(fourcade_${layer} REUSE_FROM fourcade_rules_headers)
endforeach()

if(NOT MSVC)
  foreach(layer compact_headers ${compact})
    target_compile_options(fourcade_${layer} PRIVATE $<$<CONFIG:Release>:-Os>)
  endforeach()
  # Reading JSON, running rules and thinking, unoptimised, would take most of the tests' time.
  foreach(layer core content rules_headers ${rules})
    target_compile_options(fourcade_${layer} PRIVATE $<$<CONFIG:Debug>:-O1> $<$<CONFIG:Release>:-O2>)
  endforeach()
  target_compile_options(fourcade_gomoku_engine PRIVATE $<$<NOT:$<CONFIG:Release>>:-O2>)
endif()

add_executable(fourcade app/main.cpp)
target_link_libraries(fourcade PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> fourcade_app fourcade_sdl)
# A build in a checkout reads the checkout's own assets, so that an edited PNG shows.
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:fourcade>/assets-folder.txt" CONTENT "${PROJECT_SOURCE_DIR}/assets\n")

if(WIN32)
  include(packaging/windows/Programs)
elseif(FOURCADE_STATIC_LIBRARIES)
  include(packaging/appimage/Static)
endif()
