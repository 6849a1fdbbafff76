# The N64's ROM.

enable_language(ASM)
find_package(Python3 REQUIRED)
set(n64 ${PROJECT_SOURCE_DIR}/src/ports/n64)

# The C library's headers ask for a list of its unimplemented functions, which Debian has only for other ABIs.
file(CONFIGURE OUTPUT system/gnu/stubs-n32_soft.h CONTENT "")
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/system)

# Code that a frame spends little time in is made small: memory is short, and so is the cache.
foreach(folder IN ITEMS package input ui net api session shell bare)
  target_compile_options(ws_${folder} PRIVATE -Os)
endforeach()
set(cold base/suggestion audio/built_in audio/channel audio/effects audio/period audio/sequencer audio/song
         sandbox/decimal sandbox/format view/avatar_textures view/camera view/effects view/textures world/fields
         world/outfit world/prompts world/save_data world/state_table world/text_store world/world_hash)
list(TRANSFORM cold REPLACE ".+" "src/core/\\0.cpp")
set(cold_lua lauxlib lbaselib lcode ldebug llex lobject lparser lstate lstrlib)
list(TRANSFORM cold_lua REPLACE ".+" "${PROJECT_BINARY_DIR}/lua/ws_lua/\\0.c")
set_source_files_properties(${cold} ${cold_lua} PROPERTIES COMPILE_OPTIONS -Os SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(src/core/package/n64_texture.cpp # It may run mid-frame.
                            PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

# Else the interpreter works out, before every instruction, addresses that few of them use.
set_property(SOURCE ${PROJECT_BINARY_DIR}/lua/ws_lua/lvm.c APPEND PROPERTY COMPILE_OPTIONS -fno-gcse)

ws_portable(ports/n64 USES ws_bare)

# A precompiled header serves only code that is optimised as it was.
foreach(layer IN ITEMS base view api)
  target_compile_options(${layer}_headers PRIVATE -Os)
endforeach()
set_target_properties(ws_sandbox ws_ui ws_net ws_software ws_n64 PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

file(GLOB picture CONFIGURE_DEPENDS ${n64}/picture/*.cpp ${n64}/picture/*.S)
target_sources(ws_n64 PRIVATE ${n64}/processor.S ${picture} src/ports/bare/libc/strings.cpp)
set_source_files_properties(${n64}/strings.cpp src/ports/bare/libc/strings.cpp
                            PROPERTIES COMPILE_OPTIONS "-fno-builtin;-fno-tree-loop-distribute-patterns")

# The compiler's own driver would add Linux's libraries.
set(CMAKE_CXX_LINK_EXECUTABLE "<CMAKE_LINKER> -m elf32btsmipn32 --gc-sections --no-warn-rwx-segments <LINK_FLAGS> <OBJECTS> \
--start-group <LINK_LIBRARIES> --end-group -Map <TARGET>.map -o <TARGET>")

# n64_program(<name> <sources>...) makes the target <name>_rom: <name>.z64, with no library.
# A `run_n64` in the sources replaces the port's own.
function(n64_program name)
  add_executable(${name} EXCLUDE_FROM_ALL ${n64}/boot_block.S ${n64}/start.S ${ARGN})
  target_link_libraries(${name} PRIVATE ws_n64 ws_warnings)
  target_compile_options(${name} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fno-rtti -fno-threadsafe-statics>)
  target_link_options(${name} PRIVATE -T ${n64}/memory.ld)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${n64}/memory.ld LINKER_LANGUAGE CXX)
  add_custom_command(
    OUTPUT ${name}.z64
    COMMAND ${CMAKE_OBJCOPY} -O binary --only-section=.boot_block $<TARGET_FILE:${name}> ${name}.boot
    COMMAND ${CMAKE_OBJCOPY} -O binary --remove-section=.boot_block $<TARGET_FILE:${name}> ${name}.bin
    COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/make_z64.py ${name}.boot ${name}.bin ${name}.z64
    DEPENDS ${name} ${PROJECT_SOURCE_DIR}/tools/make_z64.py)
  add_custom_target(${name}_rom DEPENDS ${name}.z64)
endfunction()

n64_program(program)
ws_image(n64 program.z64 workshop64.z64)

n64_program(picture_scenes ${PROJECT_SOURCE_DIR}/tests/ports/n64/picture_scenes.cpp)
target_link_libraries(picture_scenes PRIVATE ws_software)

n64_program(cases tests/ports/cases/n64.cpp)
target_link_libraries(cases PRIVATE lua_cases)
