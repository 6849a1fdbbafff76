# A .deb and a tarball of what install.cmake lists. `./dev package` builds all that goes in them first.

# Other distributions lack these libraries, or have them under other names, so the tarball brings its own.
set_target_properties(ws64 PROPERTIES INSTALL_RPATH $ORIGIN/../lib/workshop64 INSTALL_RPATH_USE_LINK_PATH ON
                                      BUILD_WITH_INSTALL_RPATH ON)
set(brought fmt meshoptimizer sodium stb tinygltf tinyobjloader)
install(RUNTIME_DEPENDENCY_SET needed DESTINATION lib/workshop64 COMPONENT libraries EXCLUDE_FROM_ALL
        PRE_INCLUDE_REGEXES ${brought} PRE_EXCLUDE_REGEXES .*)
foreach(library IN LISTS brought)
  ws_licence(${library} lib${library}-dev COMPONENT libraries EXCLUDE_FROM_ALL)
endforeach()

# CPack reads this once for each of the two.
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_BINARY_DIR}/for_each_package.cmake)
file(CONFIGURE OUTPUT ${CPACK_PROJECT_CONFIG_FILE} @ONLY CONTENT [[
if(CPACK_GENERATOR STREQUAL TGZ)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "@PROJECT_BINARY_DIR@" workshop64 libraries /)
endif()
]])

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/package)
set(CPACK_PACKAGE_FILE_NAME workshop64-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The workshop64 authors <workshop64@example.org>" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "play, make and host small 3D games of parts and Lua")
set(CPACK_PACKAGE_DESCRIPTION [[
A game is a folder of plain files or one .ws64, which plays the same on a PC,
the web, the N64, GameCube, Wii, DS and 3DS. This has the player with its
built-in games, the build mode, the tools, the host, the web player and the
five consoles' images.]])
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # "games" is for programs in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads OpenGL if it is there, and a host behind https is checked against the system's authorities.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgles2, libegl1, ca-certificates")
include(CPack)
