find_package(benchmark REQUIRED)
add_custom_target(benchmarks)
include(bench/lua.cmake)
pkg_check_modules(OSMESA REQUIRED IMPORTED_TARGET osmesa)
ws_benchmark(render ws_software PkgConfig::OSMESA)
ws_benchmark(session ws_shell ws_pack)
ws_benchmark(audio ws_pack PkgConfig::OPENMPT)
ws_benchmark(songs ws_pack PkgConfig::OPENMPT)
ws_benchmark(blocks ws_worlds ws_software)
ws_benchmark(worlds ws_export)

# Our side of ydoc.js.
add_executable(ydoc_loader EXCLUDE_FROM_ALL bench/ydoc.cpp)
target_link_libraries(ydoc_loader PRIVATE ws_ydoc ws_warnings)
