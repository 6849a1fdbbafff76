find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(B2 REQUIRED IMPORTED_TARGET libb2)
pkg_check_modules(OPENMPT REQUIRED IMPORTED_TARGET libopenmpt)
pkg_check_modules(GLES REQUIRED IMPORTED_TARGET egl glesv2)
add_custom_target(tests)

ws_headers(test_headers <gmock/gmock.h> <gtest/gtest.h> <filesystem> <fstream> <random> ${core_headers}
           <core/shell/shell.hpp>)
target_compile_options(test_headers PRIVATE -O0)
target_compile_definitions(test_headers PRIVATE ${hosted_macros})
target_link_libraries(test_headers PRIVATE GTest::gmock)

ws_tests(core/base ws_base rapidcheck PkgConfig::B2 PkgConfig::LZ4)
ws_tests(core/package ws_pack rapidcheck)
ws_tests(core/world ws_world rapidcheck)
ws_tests(core/input ws_input)
ws_tests(core/audio ws_pack PkgConfig::OPENMPT)
ws_tests(core/ui ws_ui)
ws_tests(core/view ws_software ws_pack)
ws_tests(core/api ws_shell ws_pack)
ws_tests(core/session ws_shell ws_pack)
ws_tests(core/net ws_shell ws_rehearsal)
ws_tests(core/shell ws_desktop)
ws_tests(core/sandbox ws_sandbox rapidcheck)
ws_tests(render/software ws_software rapidcheck)
ws_tests(render/gl ws_gl ws_shell ws_pack PkgConfig::GLES)
ws_tests(formats/cdml ws_cdml)
ws_tests(formats/ydoc ws_ydoc)
ws_tests(pack ws_pack)
ws_tests(online ws_online)
ws_tests(host ws_host)
ws_tests(studio/debug ws_debug)
ws_tests(studio/blocks ws_blocks ws_gl PkgConfig::GLES)
ws_tests(studio/worlds ws_worlds)
ws_tests(studio/folders ws_folders)
ws_tests(studio/mods ws_mods)
ws_tests(studio/export ws_export)
ws_tests(studio/sharing ws_sharing)
ws_tests(studio/build ws_build)
ws_tests(studio/workshop ws_desktop)
ws_tests(desktop ws_desktop)
ws_tests(ports/bare ws_bare)
ws_tests(ports/pc ws_pc)
ws_tests(ports/n64 ws_input) # The parts that touch no hardware.
target_sources(test_n64 PRIVATE src/ports/n64/pad.cpp)
target_include_directories(test_n64 PRIVATE src)
ws_tests(ports/gx ws_online ws_bare) # Likewise.
foreach(file IN ITEMS gx/gamecube/card_saves gx/wii/remote bare/online/download_cache bare/online/exchange
                      bare/online/console_online bare/online/json_fields bare/online/web_socket)
  target_sources(test_gx PRIVATE src/ports/${file}.cpp)
endforeach()
target_include_directories(test_gx PRIVATE src)

add_executable(flawed EXCLUDE_FROM_ALL tests/ports/flawed.cpp)
target_link_libraries(flawed PRIVATE ws_pack ws_software ws_warnings)

# Our documents, for the scripts that set them against Yjs.
add_executable(ydoc_peer EXCLUDE_FROM_ALL tests/formats/ydoc/peer.cpp)
target_compile_options(ydoc_peer PRIVATE -O0)
target_link_libraries(ydoc_peer PRIVATE ws_ydoc ws_warnings)

# A builder with no window, for the scripts that share worlds.
add_executable(world_peer EXCLUDE_FROM_ALL tests/studio/sharing/peer.cpp)
target_compile_options(world_peer PRIVATE -O0)
target_link_libraries(world_peer PRIVATE ws_cli ws_warnings)

include(tests/fuzz/fuzz.cmake)

# The real program, from outside.
find_package(Python3 REQUIRED)
add_dependencies(tests ws64 world_peer)
file(GLOB program_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/cli/test_*.py)
foreach(file IN LISTS program_tests)
  cmake_path(GET file STEM name)
  add_test(NAME cli_${name} COMMAND Python3::Interpreter -B -m unittest ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/cli)
  set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT
                       "WS64=$<TARGET_FILE:ws64>;WORLD_PEER=$<TARGET_FILE:world_peer>")
endforeach()

add_test(NAME manual COMMAND Python3::Interpreter -B -m unittest test_manual WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/manual)
set_tests_properties(manual PROPERTIES ENVIRONMENT "WS64=$<TARGET_FILE:ws64>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
