# The DS's ROM.

enable_language(ASM)
find_package(Python3 REQUIRED)
set(ds ${PROJECT_SOURCE_DIR}/src/ports/ds)

ws_portable(ports/handheld USES ws_bare)
ws_portable(ports/ds USES ws_handheld)

function(ds_program name script)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_link_options(${name} PRIVATE -nostartfiles -T ${script} LINKER:--no-warn-rwx-segments)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${script})
  add_custom_command(OUTPUT ${name}.bin COMMAND ${CMAKE_OBJCOPY} -O binary $<TARGET_FILE:${name}> ${name}.bin DEPENDS ${name})
endfunction()

file(GLOB arm9_assembly CONFIGURE_DEPENDS ${ds}/*.S)
ds_program(arm9 ${ds}/memory.ld ${arm9_assembly})
target_link_libraries(arm9 PRIVATE ws_ds)
target_link_options(arm9 PRIVATE LINKER:--use-blx,--undefined=__assert_func)

file(GLOB arm7_sources CONFIGURE_DEPENDS ${ds}/arm7/*.S ${ds}/arm7/*.cpp)
ds_program(arm7 ${ds}/arm7/memory.ld ${arm7_sources})
target_compile_options(arm7 PRIVATE -march=armv4t -mtune=arm7tdmi $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
target_link_libraries(arm7 PRIVATE ws_warnings)

add_custom_command(
  OUTPUT program.nds
  COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/make_nds.py arm9.bin arm7.bin program.nds
  DEPENDS arm9.bin arm7.bin ${PROJECT_SOURCE_DIR}/tools/make_nds.py)
ws_image(ds program.nds workshop64.nds)

ds_program(cases ${ds}/memory.ld ${arm9_assembly} tests/ports/cases/ds.cpp)
target_link_libraries(cases PRIVATE lua_cases ws_ds)
target_link_options(cases PRIVATE LINKER:--use-blx,--undefined=__assert_func)
add_custom_command(
  OUTPUT cases.nds
  COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/make_nds.py cases.bin arm7.bin cases.nds
  DEPENDS cases.bin arm7.bin ${PROJECT_SOURCE_DIR}/tools/make_nds.py)
add_custom_target(cases_rom DEPENDS cases.nds)
