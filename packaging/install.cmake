# What `make install` and `make package` lay down. The program finds share/apsis from its own place,
# and QuickJS and the font are built into it, so the whole can move.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(docs share/doc/apsis)
set(CMAKE_INSTALL_MESSAGE NEVER)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

add_custom_command(TARGET apsis POST_BUILD BYPRODUCTS apsis.1.gz changelog.gz
                   COMMAND apsis --man > apsis.1 COMMAND gzip -9nf apsis.1
                   COMMAND gzip -9n < ${PROJECT_SOURCE_DIR}/CHANGELOG.md > changelog.gz)
set_property(TARGET apsis APPEND PROPERTY LINK_DEPENDS ${PROJECT_SOURCE_DIR}/CHANGELOG.md)

# A file left from an older version would become part of its bundled game.
install(SCRIPT ${here}/uninstall.cmake)
install(TARGETS apsis DESTINATION bin)
install(DIRECTORY roms DESTINATION share/apsis)
install(DIRECTORY ${PROJECT_BINARY_DIR}/web/site/ DESTINATION share/apsis/web OPTIONAL)
install(FILES ${here}/apsis.desktop DESTINATION share/applications)
install(FILES web/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME apsis.svg)
install(FILES ${PROJECT_BINARY_DIR}/apsis.1.gz DESTINATION share/man/man1)
install(FILES README.md CHANGELOG.md LICENSE ${PROJECT_BINARY_DIR}/NOTICES DESTINATION ${docs})
# These two have the names that Debian looks for.
install(FILES LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz DESTINATION ${docs})
install(FILES ${PROJECT_BINARY_DIR}/web/NOTICES DESTINATION ${docs} RENAME NOTICES.web OPTIONAL)
install(DIRECTORY docs examples DESTINATION ${docs})
install(SCRIPT ${here}/list_files.cmake)
if(NOT quickjs)
  install(CODE [[message("This Apsis has no QuickJS, so ROMs that have scripts will not play.")]])
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME apsis-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Apsis authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game engine for worlds you can dig, with three games")
set(CPACK_PACKAGE_DESCRIPTION "\
Plays and edits games that range from one dungeon room to a solar system,
and exports them for the web. It comes with Solar, a space company in a
seeded star system; Bunker, a shooter in blocks; and Lander, an arcade game.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1-mesa-dri) # loaded at run time, so not found by the above
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)
