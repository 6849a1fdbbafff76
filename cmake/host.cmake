# The host, and a PC's way to reach one.

find_package(Boost 1.81 REQUIRED)
find_package(OpenSSL REQUIRED)
pkg_check_modules(STORE REQUIRED IMPORTED_TARGET sqlite3 libpq libsodium)

ws_library(host/transport USES ws_online Boost::headers OpenSSL::SSL Threads::Threads fmt::fmt)
ws_library(host/store USES ws_site PkgConfig::STORE)
ws_library(host USES ws_transport ws_store ws_cdml ws_world_info)
ws_library(studio/sharing USES ws_mods ws_host)

# Templates take long to optimise, and these spend their time in the kernel or the database.
set_source_files_properties(src/host/transport/beast.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(src/host/api.cpp src/host/world_api.cpp src/host/remote_host.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
