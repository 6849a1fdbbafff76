# What runs on a PC only: the packer, the window, the command line, tests and benchmarks.

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(SDL2 REQUIRED)
find_package(tinyobjloader REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LZ4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(SOUND_FILES REQUIRED IMPORTED_TARGET sndfile samplerate)

# SDL and fmt set these for those who link to them, and a precompiled header has to agree with its users.
set(hosted_macros _REENTRANT FMT_SHARED)
ws_headers(hosted_headers <algorithm> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <string> <variant> <vector> <fmt/format.h> ${core_headers} <core/shell/shell.hpp>)
target_compile_definitions(hosted_headers PRIVATE ${hosted_macros})

ws_portable(delivery USES ws_shell)
ws_portable(ports/hosted USES ws_shell)
ws_library(system USES ws_base)
ws_library(pack USES ws_delivery ws_system fmt::fmt PNG::PNG PkgConfig::LZ4 PkgConfig::SOUND_FILES PkgConfig::STB
           tinyobjloader::tinyobjloader TinyGLTF::TinyGLTF meshoptimizer::meshoptimizer)
ws_library(formats/cdml USES fmt::fmt)
ws_library(formats/ydoc)
ws_library(formats/world_info USES ws_ydoc fmt::fmt)
ws_portable(render/gl USES ws_software)
ws_library(site USES ws_pack nlohmann_json::nlohmann_json)
ws_library(ports/pc USES ws_hosted ws_audio ws_gl ws_system SDL2::SDL2)
ws_library(studio/debug USES ws_shell ws_pack ws_cdml)
ws_library(studio/rehearsal USES ws_session ws_pack)
ws_library(studio/devtools USES ws_debug ws_pc PkgConfig::IMGUI)
ws_portable(online USES ws_delivery)
find_package(Threads REQUIRED)
include(cmake/worlds.cmake)
include(cmake/host.cmake)
ws_library(studio/build USES ws_export ws_sharing ws_debug)
ws_library(studio/workshop USES ws_build ws_pc)
ws_library(desktop USES ws_devtools ws_workshop ws_host nlohmann_json::nlohmann_json)
# These derive from a page of the core, which has no type information.
set_source_files_properties(src/studio/workshop/form_page.cpp src/studio/workshop/build_menu.cpp
                            src/studio/workshop/worlds_page.cpp
                            PROPERTIES COMPILE_OPTIONS -fno-rtti SKIP_PRECOMPILE_HEADERS ON)

add_executable(embed tools/embed.cpp)
target_link_libraries(embed PRIVATE ws_pack ws_warnings)
add_custom_command(
  OUTPUT built_in_packages.cpp
  COMMAND embed built_in_packages.cpp ${built_in}
  DEPENDS embed ${built_in_files}
  COMMENT "Packing the built-in games")

file(GLOB_RECURSE template_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/templates ${PROJECT_SOURCE_DIR}/templates/*.lua)
foreach(file IN LISTS template_files)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS templates/${file})
  file(READ templates/${file} text)
  string(APPEND template_table "{\"${file}\", R\"template(${text})template\"},\n")
endforeach()
file(CONFIGURE OUTPUT built_in_templates.cpp @ONLY CONTENT [[
#include "cli/built_in.hpp"
std::span<const ws::BuiltInFile> ws::built_in_templates() {
    static constexpr BuiltInFile files[] = {@template_table@};
    return files;
}
]])

ws_library(cli USES ws_desktop ws_rehearsal CLI11::CLI11 nlohmann_json::nlohmann_json)
# These only read arguments or write JSON, and their libraries take long to optimise.
set_source_files_properties(src/cli/main.cpp src/cli/check.cpp src/cli/inspect.cpp src/cli/cdml.cpp
                            src/site/catalogue.cpp
                            PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
add_executable(ws64 built_in_packages.cpp built_in_templates.cpp)
target_link_libraries(ws64 PRIVATE ws_cli)
set(WS_PROGRAM_DIR ${PROJECT_BINARY_DIR} CACHE PATH "Where the ws64 program goes")
set_target_properties(ws64 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${WS_PROGRAM_DIR})

add_executable(cases EXCLUDE_FROM_ALL tests/ports/cases/pc.cpp)
target_link_libraries(cases PRIVATE lua_cases ws_warnings)

# Never built: it tells the linter and editors how the consoles' own files compile.
file(GLOB_RECURSE console_sources CONFIGURE_DEPENDS src/ports/ds/*.cpp src/ports/n64/*.cpp src/ports/web/*.cpp
     src/ports/bare/libc/*.cpp src/ports/gx/strings.cpp tests/ports/cases/ds.cpp tests/ports/cases/n64.cpp
     tests/ports/n64/picture_scenes.cpp)
add_library(console_ports OBJECT EXCLUDE_FROM_ALL ${console_sources})
target_include_directories(console_ports PRIVATE src tests)
target_link_libraries(console_ports PRIVATE ws_shell)

# The same, for files that can share the precompiled headers, which halves the linter's time.
file(GLOB_RECURSE gx_sources CONFIGURE_DEPENDS src/ports/gx/*.cpp src/ports/bare/online/*.cpp tests/ports/cases/gx.cpp
     src/ports/3ds/*.cpp src/ports/handheld/*.cpp tests/ports/ctr/*.cpp)
list(REMOVE_ITEM gx_sources ${console_sources})
add_library(gx_port OBJECT EXCLUDE_FROM_ALL ${gx_sources})
target_include_directories(gx_port PRIVATE src tests)
target_compile_definitions(gx_port PRIVATE ${hosted_macros})
target_link_libraries(gx_port PRIVATE ws_shell)
target_precompile_headers(gx_port REUSE_FROM hosted_headers)

option(WS_TESTS "Offer the targets 'tests' and 'benchmarks'" ON)
if(WS_TESTS)
  enable_testing()
  include(tests/tests.cmake)
  include(bench/benchmarks.cmake)
endif()
