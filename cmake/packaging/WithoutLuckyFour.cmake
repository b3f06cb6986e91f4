# Adds Lucky Four's files to `left_out`, and installs edited copies of those that it shares with the other games.

list(APPEND left_out PATTERN "slots*" EXCLUDE)
set(edited "${PROJECT_BINARY_DIR}/without-lucky-four")

foreach(path sprites/boxes.txt sprites/lights.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "assets/${path}")
  file(READ "assets/${path}" text)
  string(REGEX REPLACE "\n(hall/cabinet/)?slots[/ ][^\n]*" "" text "${text}")
  file(WRITE "${edited}/${path}" "${text}")
  list(APPEND left_out REGEX "/assets/${path}$" EXCLUDE)
endforeach()

install(DIRECTORY "${edited}/" DESTINATION "${installed_assets}")
