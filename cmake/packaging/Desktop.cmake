# What a Linux or BSD desktop wants to know: the desktop entry, AppStream metainfo, icons and man pages.

if(NOT FOURCADE_APP_ID MATCHES "^([A-Za-z_][A-Za-z0-9_]*\\.)([A-Za-z_][A-Za-z0-9_]*\\.)+[A-Za-z_][A-Za-z0-9_-]*$")
  message(FATAL_ERROR "FOURCADE_APP_ID is \"${FOURCADE_APP_ID}\". It must be a reversed domain and a name, such as "
                      "org.example.Fourcade, with a hyphen only in the name.")
endif()
string(REGEX REPLACE "\\.[^.]*$" "" FOURCADE_DEVELOPER_ID "${FOURCADE_APP_ID}")
string(TOLOWER "${FOURCADE_DEVELOPER_ID}" FOURCADE_DEVELOPER_ID)

set(FOURCADE_SCREENSHOTS "" CACHE STRING "Where docs/pictures is on the web (HOMEPAGE/raw/vVERSION/docs/pictures)")
if(NOT FOURCADE_SCREENSHOTS)
  set(FOURCADE_SCREENSHOTS "${FOURCADE_HOMEPAGE}/raw/v${PROJECT_VERSION}/docs/pictures")
endif()

# Fills in a template of metadata/. What stands between { and } is there only with Lucky Four.
function(fourcade_install_template template name destination)
  set(template "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/metadata/${template}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${template}")
  file(READ "${template}" text)
  # A brace that is alone on its line takes the line with it.
  string(REGEX REPLACE "\n([{}])\n" "\n\\1" text "${text}")
  if(FOURCADE_LUCKY_FOUR)
    string(REGEX REPLACE "[{}]" "" text "${text}")
  else()
    string(REGEX REPLACE "{[^}]*}" "" text "${text}")
  endif()
  file(CONFIGURE OUTPUT "metadata/${name}" CONTENT "${text}" @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/metadata/${name}" DESTINATION "${destination}")
endfunction()

fourcade_install_template(desktop.in ${FOURCADE_APP_ID}.desktop "${CMAKE_INSTALL_DATAROOTDIR}/applications")
fourcade_install_template(metainfo.xml.in ${FOURCADE_APP_ID}.metainfo.xml "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")
foreach(program fourcade pbrain-fourcade)
  fourcade_install_template(${program}.6.in ${program}.6 "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()

file(GLOB icons CONFIGURE_DEPENDS assets/icons/*.png)
foreach(icon IN LISTS icons)
  cmake_path(GET icon STEM size)
  install(FILES "${icon}" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/${size}x${size}/apps"
          RENAME ${FOURCADE_APP_ID}.png)
endforeach()
