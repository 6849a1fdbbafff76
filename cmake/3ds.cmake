# The 3DS's program. It links the DS's build of the core: an ARM11 runs the same code, and floats in software keep
# the denormals that its FPU would flush to zero.

add_executable(ctr_trials EXCLUDE_FROM_ALL tests/ports/ctr/linux.S tests/ports/ctr/trials.cpp)
target_compile_options(ctr_trials PRIVATE $<$<COMPILE_LANGUAGE:CXX>:${portable_flags}>)
target_precompile_headers(ctr_trials REUSE_FROM ${portable_headers})
target_link_libraries(ctr_trials PRIVATE ws_bare ws_warnings)
target_link_options(ctr_trials PRIVATE -nostartfiles LINKER:--entry=run_headless)

# Online play is the PC's own client, as on the Wii.
ws_layer(online <chrono> <functional> <list> <map> <memory> <string> <vector> <core/shell/shell.hpp>)
set(ctr ${PROJECT_SOURCE_DIR}/src/ports/3ds)
ws_portable(ports/3ds USES ws_handheld)
file(GLOB online_sources CONFIGURE_DEPENDS src/ports/bare/online/*.cpp src/online/*.cpp src/delivery/*.cpp)
target_sources(ws_3ds PRIVATE ${online_sources})
target_include_directories(ws_3ds PRIVATE src)

# It is linked at two addresses, which shows the words that the loader has to move.
foreach(base IN ITEMS 0x100000 0x1000000)
  add_executable(ctr_${base} EXCLUDE_FROM_ALL ${ctr}/start.S)
  target_link_libraries(ctr_${base} PRIVATE ws_3ds)
  target_link_options(ctr_${base} PRIVATE -nostartfiles -T ${ctr}/memory.ld LINKER:--defsym=base=${base},--gc-sections)
  set_target_properties(ctr_${base} PROPERTIES LINK_DEPENDS ${ctr}/memory.ld)
endforeach()
add_custom_command(
  OUTPUT program.3dsx
  COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/make_3dsx.py $<TARGET_FILE:ctr_0x100000>
          $<TARGET_FILE:ctr_0x1000000> program.3dsx
  DEPENDS ctr_0x100000 ctr_0x1000000 ${PROJECT_SOURCE_DIR}/tools/make_3dsx.py)
ws_image(3ds program.3dsx workshop64.3dsx)
