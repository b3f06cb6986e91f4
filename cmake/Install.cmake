# What `cmake --install` puts where. docs/packaging.md has the layout and the options.
include(GNUInstallDirs)

option(FOURCADE_INSTALL_STRIPPED "Strip the programs even without --strip" OFF)
set(FOURCADE_FALLBACK_FONT "" CACHE PATH "A folder with fallback.otf or fallback.ttf, and fallback.LICENSE")
set(FOURCADE_NOTICES "" CACHE PATH "A folder with the licence of each library that the package bundles")
set(FOURCADE_INSTALL_DATADIR "" CACHE STRING "Where assets/ and docs/ go (DATADIR/fourcade)")
set(FOURCADE_INSTALL_LICENSEDIR "" CACHE STRING "Where the licences go (DATAROOTDIR/licenses/fourcade)")
if(NOT FOURCADE_INSTALL_DATADIR)
  set(FOURCADE_INSTALL_DATADIR "${CMAKE_INSTALL_DATADIR}/fourcade")
endif()
if(NOT FOURCADE_INSTALL_LICENSEDIR)
  set(FOURCADE_INSTALL_LICENSEDIR "${CMAKE_INSTALL_DATAROOTDIR}/licenses/fourcade")
endif()
set(installed_assets "${FOURCADE_INSTALL_DATADIR}/assets")

if(FOURCADE_INSTALL_STRIPPED)
  install(CODE "set(CMAKE_INSTALL_DO_STRIP ON)")
endif()
install(TARGETS fourcade pbrain-fourcade)

# The program finds the assets from its own place, so the installed tree can be moved.
cmake_path(ABSOLUTE_PATH installed_assets BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE full_assets)
file(RELATIVE_PATH assets_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${full_assets}")
set_source_files_properties(src/app/options.cpp TARGET_DIRECTORY fourcade_app PROPERTIES
                            COMPILE_DEFINITIONS "FOURCADE_INSTALLED_ASSETS=\"${assets_from_program}\"")

# Only the README shows the pictures.
set(left_out REGEX "/assets/(source|icons)$|/docs/pictures$" EXCLUDE)
if(NOT FOURCADE_LUCKY_FOUR)
  include("${CMAKE_CURRENT_LIST_DIR}/packaging/WithoutLuckyFour.cmake")
endif()
install(DIRECTORY assets docs DESTINATION "${FOURCADE_INSTALL_DATADIR}" ${left_out})

install(FILES LICENSE cmake/packaging/NOTICES.md DESTINATION "${FOURCADE_INSTALL_LICENSEDIR}")
if(FOURCADE_NOTICES)
  install(DIRECTORY "${FOURCADE_NOTICES}/" DESTINATION "${FOURCADE_INSTALL_LICENSEDIR}/third-party")
endif()

if(FOURCADE_FALLBACK_FONT)
  set(font "${FOURCADE_FALLBACK_FONT}/fallback.otf")
  if(NOT EXISTS "${font}")
    set(font "${FOURCADE_FALLBACK_FONT}/fallback.ttf")
  endif()
  set(font_licence "${FOURCADE_FALLBACK_FONT}/fallback.LICENSE")
  if(NOT EXISTS "${font}" OR NOT EXISTS "${font_licence}")
    message(FATAL_ERROR "FOURCADE_FALLBACK_FONT is ${FOURCADE_FALLBACK_FONT}, which must hold fallback.otf or "
                        "fallback.ttf, and fallback.LICENSE. cmake/packaging/fallback-font.sh makes such a folder.")
  endif()
  install(FILES "${font}" "${font_licence}" DESTINATION "${installed_assets}/fonts")
endif()

if(UNIX AND NOT APPLE)
  include("${CMAKE_CURRENT_LIST_DIR}/packaging/Desktop.cmake")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/packaging/Archives.cmake")
