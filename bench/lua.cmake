# The peer is the same Lua without the metering edits. A shared library hides its symbols from ours.
ws_lua_library(ws_lua_unmetered ${lua_edits_but_metering})
set(core ${PROJECT_SOURCE_DIR}/src/core)
add_library(ws_lua_peer SHARED ${PROJECT_SOURCE_DIR}/bench/lua_machine.cpp ${core}/base/heap.cpp ${core}/base/text.cpp)
foreach(name IN ITEMS decimal float_maths format lua_numbers vm)
  target_sources(ws_lua_peer PRIVATE ${core}/sandbox/${name}.cpp)
endforeach()
target_include_directories(ws_lua_peer PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(ws_lua_peer PRIVATE WS_MACHINE=unmetered_machine)
target_link_libraries(ws_lua_peer PRIVATE ws_lua_unmetered)
set_target_properties(ws_lua_unmetered ws_lua_peer PROPERTIES EXCLUDE_FROM_ALL ON POSITION_INDEPENDENT_CODE ON
                      C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)

ws_benchmark(lua ws_sandbox ws_lua_peer)
target_sources(bench_lua PRIVATE ${PROJECT_SOURCE_DIR}/bench/lua_machine.cpp)
target_compile_definitions(bench_lua PRIVATE WS_MACHINE=metered_machine)
