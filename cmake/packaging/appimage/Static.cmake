# fourcade-static is the program linked a second time, with every static library in FOURCADE_STATIC_LIBRARIES in place
# of the system's shared ones. They are of the same versions, so the AppImage needs no build of its own.

add_executable(fourcade-static EXCLUDE_FROM_ALL $<TARGET_OBJECTS:fourcade>)
add_dependencies(fourcade-static fourcade)
file(GLOB archives "${FOURCADE_STATIC_LIBRARIES}/*.a")

# As targets, the layers would bring the shared libraries along.
get_directory_property(targets BUILDSYSTEM_TARGETS)
foreach(target IN LISTS targets)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "STATIC_LIBRARY")
    list(PREPEND archives $<TARGET_FILE:${target}>)
    add_dependencies(fourcade-static ${target})
  endif()
endforeach()
target_link_libraries(fourcade-static PRIVATE -Wl,--start-group ${archives} -Wl,--end-group)
