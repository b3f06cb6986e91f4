# What the programs need to be at home on Windows, from MinGW or MSVC.

# Gives a program the icon, the manifest and a version resource.
function(fourcade_windows_resources target file_name description)
  set(icon "${PROJECT_SOURCE_DIR}/assets/icons/fourcade.ico")
  set(manifest "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fourcade.manifest")
  file(STRINGS "${PROJECT_SOURCE_DIR}/LICENSE" copyright REGEX "^Copyright")
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/resources.rc.in" "${script}" @ONLY)
  set_source_files_properties("${script}" PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
  target_sources(${target} PRIVATE "${script}")
  if(MSVC)
    # The linker would add a second one.
    target_link_options(${target} PRIVATE /MANIFEST:NO)
  endif()
endfunction()

set_target_properties(fourcade PROPERTIES WIN32_EXECUTABLE ON)

add_executable(fourcade-console "${PROJECT_SOURCE_DIR}/src/tools/console/main.cpp")
set_target_properties(fourcade-console PROPERTIES OUTPUT_NAME fourcade SUFFIX .com PDB_NAME fourcade-console)
add_dependencies(fourcade fourcade-console)

fourcade_windows_resources(fourcade fourcade.exe "Fourcade")
fourcade_windows_resources(fourcade-console fourcade.com "Fourcade, for the command line")
fourcade_windows_resources(pbrain-fourcade pbrain-fourcade.exe "Fourcade's Gomoku engine")
