# Worlds, and the build mode. Each folder includes only those above it.

ws_library(studio/blocks USES ws_pack ws_cdml Threads::Threads)
ws_library(studio/worlds USES ws_blocks ws_world_info)
ws_library(studio/folders USES ws_worlds)
ws_library(studio/mods USES ws_folders)
include(cmake/mods.cmake)
ws_library(studio/export USES ws_mods ws_debug ws_site)
