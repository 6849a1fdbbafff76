# What runs on a PC only: the packer, the window, the command line, tests and benchmarks.

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(SDL2 REQUIRED)
find_package(tinyobjloader REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LZ4 REQUIRED IMPORTED_TARGET liblz4)

ws_library(pack USES ws_package fmt::fmt PNG::PNG PkgConfig::LZ4 tinyobjloader::tinyobjloader)
ws_library(ports/pc USES ws_software SDL2::SDL2)

option(WS_TESTS "Offer the targets 'tests' and 'benchmarks'" ON)
if(WS_TESTS)
  enable_testing()
  include(tests/tests.cmake)
  include(bench/benchmarks.cmake)
endif()
