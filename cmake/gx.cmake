# The GameCube's and the Wii's DOLs. They link the core as it is built for Linux, but not Linux's C library.

enable_language(ASM)
set(gx ${PROJECT_SOURCE_DIR}/src/ports/gx)

ws_portable(ports/gx USES ws_bare)
file(GLOB picture CONFIGURE_DEPENDS ${gx}/picture/*.cpp)
set(strings ${gx}/strings.cpp src/ports/bare/libc/strings.cpp)
target_sources(ws_gx PRIVATE ${gx}/processor.S ${picture} ${strings})
target_include_directories(ws_gx PUBLIC src)
set_source_files_properties(${strings} PROPERTIES COMPILE_OPTIONS "-fno-builtin;-fno-tree-loop-distribute-patterns"
                                                  SKIP_PRECOMPILE_HEADERS ON)

# gx_program(<name> <sources>...) makes the target <name>_dol: <name>.dol, with no library.
function(gx_program name)
  add_executable(${name} EXCLUDE_FROM_ALL ${gx}/start.S ${ARGN} $<TARGET_OBJECTS:ws_gx>)
  target_link_libraries(${name} PRIVATE ws_gx ws_warnings)
  target_compile_options(${name} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:${portable_flags}>)
  target_precompile_headers(${name} REUSE_FROM ${portable_headers})
  target_link_options(${name} PRIVATE -nostartfiles -nolibc -static -no-pie -T ${gx}/memory.ld
                      LINKER:--gc-sections,--build-id=none,--no-warn-rwx-segments,-z,noexecstack,-Map,${name}.map)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${gx}/memory.ld)
  add_custom_command(OUTPUT ${name}.dol COMMAND ${CMAKE_OBJCOPY} -O binary $<TARGET_FILE:${name}> ${name}.dol DEPENDS ${name})
  add_custom_target(${name}_dol DEPENDS ${name}.dol)
endfunction()

file(GLOB gamecube_sources CONFIGURE_DEPENDS ${gx}/gamecube/*.cpp)
gx_program(gamecube ${gamecube_sources})
ws_image(gamecube gamecube.dol workshop64-gamecube.dol)

gx_program(cases tests/ports/cases/gx.cpp)
target_link_libraries(cases PRIVATE lua_cases)

# Online play is the PC's own client. Of the standard library it links only the code of lists and maps.
file(GLOB wii_sources CONFIGURE_DEPENDS ${gx}/wii/*.cpp src/ports/bare/online/*.cpp src/online/*.cpp src/delivery/*.cpp)
ws_layer(online <chrono> <functional> <list> <map> <memory> <string> <vector> <core/shell/shell.hpp>)
gx_program(wii ${wii_sources})
target_compile_definitions(wii PRIVATE $<$<COMPILE_LANGUAGE:ASM>:WS_WII>)
ws_image(wii wii.dol workshop64-wii.dol)

# The Homebrew Channel's folder. Its icon is the hub's scene.
set(bin ${PROJECT_SOURCE_DIR}/build/bin)
set(app ${bin}/apps/workshop64)
configure_file(${gx}/wii/meta.xml meta.xml @ONLY)
add_custom_command(
  OUTPUT ${app}/boot.dol ${app}/meta.xml ${app}/icon.png
  COMMAND ${CMAKE_COMMAND} -E copy ${bin}/workshop64-wii.dol ${app}/boot.dol
  COMMAND ${CMAKE_COMMAND} -E copy meta.xml ${app}/meta.xml
  COMMAND ${bin}/ws64 run ${PROJECT_SOURCE_DIR}/experiences/hub --ticks 30 --size 128x48 --screenshot ${app}/icon.png >/dev/null
  DEPENDS ${bin}/workshop64-wii.dol ${PROJECT_BINARY_DIR}/meta.xml)
target_sources(wii_image PRIVATE ${app}/boot.dol)
