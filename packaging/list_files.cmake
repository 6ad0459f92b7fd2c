# The last step of installing: lists the files for uninstall.cmake, which names `listing`. The list
# stays with them, so that it needs no build folder and can move.
set(names "")
foreach(path ${CMAKE_INSTALL_MANIFEST_FILES})
  string(LENGTH "${CMAKE_INSTALL_PREFIX}/" length)
  string(SUBSTRING "${path}" ${length} -1 name)
  string(APPEND names "${name}\n")
endforeach()
file(WRITE "${root}/${listing}" "${names}")
file(CHMOD "${root}/${listing}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
