# CPack's settings, for the .deb and the source archive.

set(CPACK_PACKAGE_NAME fourcade)
set(CPACK_PACKAGE_VENDOR "The Fourcade developers")
set(CPACK_PACKAGE_HOMEPAGE_URL "${FOURCADE_HOMEPAGE}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "retro arcade of board, puzzle and strategy games")
set(CPACK_PACKAGE_DESCRIPTION [[
A hall of cabinets in pixel art, played with a mouse, a keyboard or a pad:
Gomoku, with eight opponents; FruitFest, a puzzle of popping groups of fruit;
and Kingdom Watch, a tower-defence campaign.]])
if(FOURCADE_LUCKY_FOUR)
  string(APPEND CPACK_PACKAGE_DESCRIPTION "\nLucky Four, a slot machine for play money, can be hidden in the settings.")
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(CPACK_GENERATOR DEB)
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake")
else()
  set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_VENDOR} <fourcade@example.org>"
    CACHE STRING "Whom the .deb names as its maintainer")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_FOURCADE_RELEASE_DATE ${FOURCADE_RELEASE_DATE})

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME fourcade-${PROJECT_VERSION})
# These are matched against whole paths, and the checkout itself may lie in a folder called build.
string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" checkout "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" build "${PROJECT_BINARY_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${checkout}/(\\.git|build|\\.cache|CMakeUserPresets\\.json)(/|$)" "^${build}(/|$)"
                              "/(__pycache__|\\.mypy_cache|\\.ruff_cache)(/|$)")

include(CPack)
