# Makes an application of what was installed in Fourcade.app. It comes last, since a signature covers every file.

file(STRINGS "${PROJECT_SOURCE_DIR}/LICENSE" copyright REGEX "^Copyright")
set(oldest_macos "${CMAKE_OSX_DEPLOYMENT_TARGET}")
if(NOT oldest_macos)
  cmake_host_system_information(RESULT oldest_macos QUERY OS_RELEASE)
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/Info.plist.in" Info.plist @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/Info.plist" DESTINATION Fourcade.app/Contents)
install(FILES assets/icons/fourcade.icns DESTINATION Fourcade.app/Contents/Resources)

# These need Apple's tools. The first copies in each shared library that is not the system's, which spoils the
# linker's signature, and Apple silicon runs nothing without one.
if(CMAKE_HOST_APPLE)
  install(CODE [[
    include(BundleUtilities)
    get_filename_component(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Fourcade.app" ABSOLUTE)
    set(BU_CHMOD_BUNDLE_ITEMS ON)
    fixup_bundle("${bundle}" "" "/opt/homebrew/lib;/usr/local/lib")
    execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
  ]])
endif()
