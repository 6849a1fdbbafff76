# The fuzzers. Only the sanitize preset can link them; in the others they tell the linter how their files compile.

if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  # libFuzzer learns from each comparison, through a call. In what computes rather than parses, that is most of the time.
  set(unwatched -fno-sanitize-coverage=trace-cmp)
  foreach(folder IN ITEMS base lua sandbox world ui view software)
    target_compile_options(ws_${folder} PRIVATE ${unwatched})
  endforeach()
  set_property(SOURCE src/core/audio/mixer.cpp src/core/audio/sample.cpp src/core/audio/built_in.cpp
               APPEND PROPERTY COMPILE_OPTIONS ${unwatched})
endif()

function(ws_fuzzing_code target)
  target_include_directories(${target} PRIVATE src tests)
  target_compile_definitions(${target} PRIVATE WS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ${hosted_macros})
  target_compile_options(${target} PRIVATE ${unwatched})
  target_link_libraries(${target} PRIVATE ws_pack ws_software ws_warnings ${ARGN})
  target_precompile_headers(${target} REUSE_FROM hosted_headers)
endfunction()

add_library(fuzzing STATIC EXCLUDE_FROM_ALL tests/fuzz/fuzzer.cpp tests/fuzz/playground.cpp)
ws_fuzzing_code(fuzzing)
add_custom_target(fuzzers)

# ws_fuzzer(<name> [USES <targets>...] [WITH <sources>...]) makes fuzz_<name> from tests/fuzz/<name>.cpp.
function(ws_fuzzer name)
  cmake_parse_arguments(ARG "" "" "USES;WITH" ${ARGN})
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL tests/fuzz/${name}.cpp ${ARG_WITH})
  ws_fuzzing_code(fuzz_${name} fuzzing ${ARG_USES})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

# The consoles' parsers that touch no hardware, without the rest of their ports.
add_library(loose_parsers STATIC EXCLUDE_FROM_ALL src/ports/gx/gamecube/card_saves.cpp
            src/ports/bare/online/download_cache.cpp src/ports/bare/online/exchange.cpp
            src/ports/bare/online/json_fields.cpp src/ports/bare/online/web_socket.cpp)
target_include_directories(loose_parsers PRIVATE src)
target_compile_definitions(loose_parsers PRIVATE ${hosted_macros})
target_link_libraries(loose_parsers PRIVATE ws_pack ws_online ws_bare)
target_precompile_headers(loose_parsers REUSE_FROM hosted_headers)

ws_fuzzer(cdml USES ws_cdml)
ws_fuzzer(data USES ws_mods WITH tests/fuzz/watched_heap.cpp)
ws_fuzzer(fat USES loose_parsers)
ws_fuzzer(model)
ws_fuzzer(network USES loose_parsers ws_online WITH tests/fuzz/edit_writer.cpp)
# It derives from a class of the core, which has no type information.
set_source_files_properties(tests/fuzz/network.cpp PROPERTIES COMPILE_OPTIONS -fno-rtti SKIP_PRECOMPILE_HEADERS ON)
ws_fuzzer(package)
ws_fuzzer(replay USES ws_rehearsal)
ws_fuzzer(save USES loose_parsers)
ws_fuzzer(script USES ws_rehearsal WITH tests/fuzz/script_writer.cpp tests/fuzz/watched_heap.cpp)
ws_fuzzer(song)
ws_fuzzer(world USES ws_export)
