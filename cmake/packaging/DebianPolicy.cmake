# CPack runs this on the staged files, to put them as Debian's policy wants them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(doc "${share}/doc/fourcade")
file(MAKE_DIRECTORY "${share}/doc")
file(RENAME "${share}/licenses/fourcade" "${doc}")
file(RENAME "${doc}/LICENSE" "${doc}/copyright")
file(REMOVE_RECURSE "${share}/licenses")

execute_process(COMMAND date --utc --rfc-email --date ${CPACK_FOURCADE_RELEASE_DATE} OUTPUT_VARIABLE date
                COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${doc}/changelog" "fourcade (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}")

file(GLOB pages "${share}/man/man6/*.6")
execute_process(COMMAND gzip --best --no-name "${doc}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)
# Whatever the umask was.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
