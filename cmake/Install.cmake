# The programs find the assets from their own place, so the installed tree can be moved.
include(GNUInstallDirs)

install(TARGETS fourcade pbrain-fourcade)
install(DIRECTORY assets/ DESTINATION "${CMAKE_INSTALL_DATADIR}/fourcade/assets" REGEX "/assets/source$" EXCLUDE)
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/fourcade")

file(RELATIVE_PATH assets_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/fourcade/assets")
set_source_files_properties(src/app/options.cpp TARGET_DIRECTORY fourcade_app PROPERTIES
                            COMPILE_DEFINITIONS "FOURCADE_INSTALLED_ASSETS=\"${assets_from_program}\"")
