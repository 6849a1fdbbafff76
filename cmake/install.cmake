# What `cmake --install` puts under a prefix. The program finds share/ws64 from its own place, so the tree can move.

set(built ${PROJECT_SOURCE_DIR}/build/bin)
set(manual share/doc/workshop64)

install(TARGETS ws64 RUNTIME_DEPENDENCY_SET needed DESTINATION bin)
install(DIRECTORY templates DESTINATION share/ws64)

# Cross compilers make these, in other build folders. Whichever have been built are installed.
install(DIRECTORY ${built}/workshop64-web ${built}/apps DESTINATION share/ws64 OPTIONAL)
foreach(image IN ITEMS workshop64.nds workshop64.z64 workshop64-gamecube.dol workshop64-wii.dol workshop64.3dsx)
  install(FILES ${built}/${image} DESTINATION share/ws64 OPTIONAL)
endforeach()

install(FILES deploy/desktop/workshop64.desktop deploy/desktop/workshop64-play.desktop DESTINATION share/applications)
install(FILES deploy/desktop/workshop64.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES deploy/desktop/workshop64.xml DESTINATION share/mime/packages)
install(FILES deploy/completion/ws64.bash DESTINATION share/bash-completion/completions RENAME ws64)
install(FILES deploy/completion/ws64.zsh DESTINATION share/zsh/vendor-completions RENAME _ws64)
install(FILES deploy/completion/ws64.fish DESTINATION share/fish/vendor_completions.d)

# It is written straight to its place, so that installing as root leaves nothing of root's in the build folder.
install(CODE [[
  set(page $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/man/man1/ws64.1.gz)
  file(INSTALL DESTINATION ${CMAKE_INSTALL_PREFIX}/share/man/man1 TYPE DIRECTORY FILES "")
  execute_process(COMMAND "$<TARGET_FILE:ws64>" manual COMMAND gzip -9n OUTPUT_FILE ${page} COMMAND_ERROR_IS_FATAL ANY)
  file(CHMOD ${page} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_PREFIX}/share/man/man1/ws64.1.gz)
]])

# Laid out as in the repository, so that the pages' links hold.
install(FILES README.md LICENSE DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})
install(FILES deploy/host.cdml deploy/nginx.conf deploy/workshop64@.service DESTINATION ${manual}/deploy)

# ws_licence(<name> <Debian package> [<more for install>...]) installs the notice of code that is inside what we ship.
function(ws_licence name package)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${manual}/licences RENAME ${name}.txt OPTIONAL ${ARGN})
endfunction()

# Boost's licence and that of GCC's runtime ask for no notice beside a compiled program.
ws_licence(cli11 libcli11-dev)
ws_licence(dear-imgui libimgui-dev)
ws_licence(fmt libfmt-dev)
ws_licence(nlohmann-json nlohmann-json3-dev)
ws_licence(emscripten emscripten)
ws_licence(newlib libnewlib-arm-none-eabi)

file(READ ${PROJECT_BINARY_DIR}/lua/ws_lua/lua.h lua_header)
string(REGEX MATCH "\n\\* Copyright \\(C\\).*SOFTWARE\\.\n" lua_notice "${lua_header}")
string(REGEX REPLACE "\n\\* ?" "\n" lua_notice "${lua_notice}")
file(READ LICENSE our_notice)
file(CONFIGURE OUTPUT copyright @ONLY CONTENT [[
workshop64

@our_notice@

Lua 5.4, with changes, is in the program, the web player and the consoles' images.
@lua_notice@

The folder licences has the notices of the other code that is in them.
]])
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${manual})
