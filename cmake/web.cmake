# The web player: the engine as WebAssembly, and the page around it.

# em++ takes as long to start as most files take to compile. So it only links, and its clang is called with its flags.
execute_process(COMMAND em++ --cflags OUTPUT_VARIABLE em_flags OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND em++ -v ERROR_VARIABLE em_banner COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "clang version ([0-9]+).*InstalledDir: ([^\n]+)" em_banner "${em_banner}")
find_program(em_clang NAMES clang-${CMAKE_MATCH_1} clang PATHS ${CMAKE_MATCH_2} NO_DEFAULT_PATH
             NO_CMAKE_FIND_ROOT_PATH REQUIRED)
foreach(language C CXX)
  string(REPLACE "<CMAKE_${language}_COMPILER>" "${em_clang} ${em_flags} -fno-inline-functions" # As em++ -Os does.
                 CMAKE_${language}_COMPILE_OBJECT "${CMAKE_${language}_COMPILE_OBJECT}")
endforeach()

ws_portable(delivery USES ws_shell)
ws_portable(ports/hosted USES ws_shell)
ws_portable(online USES ws_delivery)
ws_portable(render/gl USES ws_software)

set(port ${PROJECT_SOURCE_DIR}/src/ports/web)
file(GLOB port_sources CONFIGURE_DEPENDS ${port}/*.cpp)
add_executable(engine ${port_sources})
target_include_directories(engine PRIVATE src)
target_compile_options(engine PRIVATE ${portable_flags})

# These have a heap, and so read much more of the standard library than the core does.
ws_headers(heap_headers <algorithm> <array> <chrono> <deque> <functional> <list> <map> <memory> <optional> <span>
           <string> <vector> ${core_headers} <core/shell/shell.hpp>)
target_compile_options(heap_headers PRIVATE ${portable_flags})
foreach(target engine ws_delivery ws_hosted ws_online ws_gl)
  target_precompile_headers(${target} REUSE_FROM heap_headers)
endforeach()

target_link_libraries(engine PRIVATE ws_hosted ws_online ws_gl ws_warnings)
target_link_options(
  engine PRIVATE -fno-exceptions --no-entry --js-library=${port}/imports.js -sENVIRONMENT=web -sFILESYSTEM=0
  -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc
  -sTOTAL_STACK=1MB # A script that recurses through C takes 130 KB before Lua stops it.
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=GL,UTF8ToString)
# Emscripten's optimiser needs Debian's Node.js modules, which only Debian's own Node.js finds unaided.
set_target_properties(engine PROPERTIES LINK_DEPENDS ${port}/imports.js
                                        CXX_LINKER_LAUNCHER "env;NODE_PATH=/usr/share/nodejs")

# `ws64 site` finds the player beside itself. `./dev build` makes that program first.
set(bin ${PROJECT_SOURCE_DIR}/build/bin)
set(player ${bin}/workshop64-web)
file(GLOB page_files CONFIGURE_DEPENDS ${port}/page/*.js ${port}/page/*.css ${port}/page/*.html)
add_custom_command(
  OUTPUT ${player}/engine.wasm
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${player}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${player}
  COMMAND ${CMAKE_COMMAND} -E copy ${page_files} engine.js engine.wasm ${player}
  DEPENDS engine ${page_files})
add_custom_target(player DEPENDS ${player}/engine.wasm)
add_custom_target(site COMMAND ${bin}/ws64 site ${built_in} -o ${PROJECT_SOURCE_DIR}/build/web DEPENDS player)
