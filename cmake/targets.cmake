# Compiler settings, and the functions that turn a folder into a target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT WS_OPTIMISE)
  set(WS_OPTIMISE -O2)
endif()
set(CMAKE_C_FLAGS_RELEASE ${WS_OPTIMISE})
set(CMAKE_CXX_FLAGS_RELEASE ${WS_OPTIMISE})

find_program(WS_CCACHE ccache)
if(WS_CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${WS_CCACHE})
  # Without the sloppiness, it caches nothing that uses a precompiled header. Without the rest, it reads that header
  # and preprocesses the file for each compilation, which takes half as long again.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 CCACHE_INODECACHE=1
                                  ${WS_CCACHE})
endif()

# A fused multiply-add rounds once where two operations round twice, so scripts would see the CPU.
add_compile_options(-ffp-contract=off)

option(WS_WERROR "Treat compiler warnings as errors" OFF)
add_library(ws_warnings INTERFACE)
target_compile_options(ws_warnings INTERFACE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                                             -Wno-missing-field-initializers $<$<BOOL:${WS_WERROR}>:-Werror>)

# ws_headers(<name> <headers>...) precompiles headers for other targets to reuse. Reading headers, and above all checking
# the constraints of each std::span in them, is otherwise three quarters of the time that a file takes to compile.
set(CMAKE_PCH_PROLOGUE "") # Or ours would count as the system's, and give no warnings.
function(ws_headers name)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
  target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${name} SYSTEM PRIVATE $<TARGET_PROPERTY:ws_lua,INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(${name} PRIVATE ws_warnings)
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

set(portable_flags -fno-exceptions -fno-rtti -fno-threadsafe-statics)

# ws_layer(<name> <headers>...) adds to `core_headers`, and precompiles those for the portable folders that follow.
macro(ws_layer name)
  list(APPEND core_headers ${ARGN})
  set(portable_headers ${name}_headers)
  ws_headers(${portable_headers} ${core_headers})
  target_compile_options(${portable_headers} PRIVATE ${portable_flags})
endmacro()

# ws_folder(<folder under src> <precompiled headers> [USES <targets>...]) makes the library ws_<the folder's last name>.
# Its include path holds a link to that one folder, so including a folder that USES does not reach fails to compile.
function(ws_folder folder headers)
  cmake_parse_arguments(ARG "" "" "USES" ${ARGN})
  cmake_path(GET folder FILENAME name)
  cmake_path(GET folder PARENT_PATH parent)
  set(window ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${window}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${window}/${folder} SYMBOLIC)

  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  add_library(ws_${name} STATIC ${sources})
  target_include_directories(ws_${name} PUBLIC ${window})
  target_link_libraries(ws_${name} PUBLIC ${ARG_USES} PRIVATE ws_warnings)
  target_precompile_headers(ws_${name} REUSE_FROM ${headers})
endfunction()

# For code that only a PC runs.
function(ws_library folder)
  ws_folder(${folder} hosted_headers ${ARGN})
  cmake_path(GET folder FILENAME name)
  target_compile_definitions(ws_${name} PRIVATE ${hosted_macros})
endfunction()

# For code that the consoles run too.
function(ws_portable folder)
  ws_folder(${folder} ${portable_headers} ${ARGN})
  cmake_path(GET folder FILENAME name)
  target_compile_options(ws_${name} PRIVATE ${portable_flags})
endfunction()

# ws_image(<platform> <program> <name>) makes the target <platform>_image: build/bin/<name>, the program with the built-in games.
# It takes the PC's ws64, which `./dev build` makes first.
function(ws_image platform program name)
  set(bin ${PROJECT_SOURCE_DIR}/build/bin)
  add_custom_command(
    OUTPUT ${bin}/${name}
    COMMAND ${bin}/ws64 cart ${platform} --image ${program} ${built_in} -o ${bin}/${name}
    DEPENDS ${program} ${bin}/ws64 ${built_in_files})
  add_custom_target(${platform}_image DEPENDS ${bin}/${name})
endfunction()

# ws_tests(<folder under tests> <targets>...) makes the GoogleTest program test_<the folder's last name>.
function(ws_tests folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name} EXCLUDE_FROM_ALL ${sources})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(test_${name} PRIVATE WS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(test_${name} PRIVATE -O0) # Tests compile three times faster; what they test stays optimised.
  target_link_libraries(test_${name} PRIVATE ${ARGN} GTest::gmock_main GTest::gmock ws_warnings)
  target_compile_definitions(test_${name} PRIVATE ${hosted_macros})
  target_precompile_headers(test_${name} REUSE_FROM test_headers)
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
  add_dependencies(tests test_${name})
endfunction()

# ws_benchmark(<name> <targets>...) makes bench_<name> from bench/<name>.cpp.
function(ws_benchmark name)
  if(NOT EXISTS ${PROJECT_SOURCE_DIR}/bench/${name}.cpp)
    return()
  endif()
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/${name}.cpp)
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/bench)
  target_compile_definitions(bench_${name} PRIVATE WS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(bench_${name} PRIVATE ${ARGN} benchmark::benchmark ws_warnings)
  add_dependencies(benchmarks bench_${name})
endfunction()
