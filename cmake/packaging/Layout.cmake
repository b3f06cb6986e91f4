# Where the installed files go on the systems that have no bin/ and share/.

include(CMakeDependentOption)
cmake_dependent_option(FOURCADE_APP_BUNDLE "Install as Fourcade.app" ON APPLE OFF)

if(WIN32)
  set(CMAKE_INSTALL_BINDIR .)
  set(FOURCADE_INSTALL_DATADIR .)
  set(FOURCADE_INSTALL_LICENSEDIR licenses)
elseif(FOURCADE_APP_BUNDLE)
  # Resources is where SDL says that a bundled program is.
  set(CMAKE_INSTALL_BINDIR Fourcade.app/Contents/MacOS)
  set(FOURCADE_INSTALL_DATADIR Fourcade.app/Contents/Resources)
  set(FOURCADE_INSTALL_LICENSEDIR Fourcade.app/Contents/Resources/licenses)
endif()
