# Lua 5.4.4, built from its release tarball with the edits in cmake/lua/. Its source is never committed.

set(lua_sha256 164c7849653b80ae67bec4b7473b884bf5cc8d2dca05653475ec2ed27b9ebf61)
set(lua_tarball ${PROJECT_SOURCE_DIR}/build/downloads/lua-5.4.4.tar.gz)
if(NOT EXISTS ${lua_tarball})
  set(lua_tarball ${PROJECT_BINARY_DIR}/lua-5.4.4.tar.gz)
  if(NOT EXISTS ${lua_tarball})
    file(DOWNLOAD https://www.lua.org/ftp/lua-5.4.4.tar.gz ${lua_tarball}.part STATUS lua_download)
    if(NOT lua_download MATCHES "^0;")
      message(FATAL_ERROR "Could not download Lua (${lua_download}). Run tools/get_lua.sh, which asks apt.")
    endif()
    file(RENAME ${lua_tarball}.part ${lua_tarball})
  endif()
endif()
file(SHA256 ${lua_tarball} lua_found_sha256)
if(NOT lua_found_sha256 STREQUAL lua_sha256)
  message(FATAL_ERROR "${lua_tarball} is not the Lua 5.4.4 release. Delete it and run tools/get_lua.sh.")
endif()

# Reads `file` into `text`, and sets `at` to where `anchor` is. An anchor must occur exactly once.
function(lua_find file anchor)
  file(READ ${draft}/${file} text)
  string(FIND "${text}" "${anchor}" at)
  string(FIND "${text}" "${anchor}" last REVERSE)
  if(at EQUAL -1 OR NOT at EQUAL last)
    message(FATAL_ERROR "Lua ${file} must hold this exactly once:\n  ${anchor}")
  endif()
  set(text "${text}" PARENT_SCOPE)
  set(at ${at} PARENT_SCOPE)
endfunction()

function(lua_replace file old new)
  lua_find(${file} "${old}")
  string(REPLACE "${old}" "${new}" text "${text}")
  file(WRITE ${draft}/${file} "${text}")
endfunction()

function(lua_before file anchor code)
  lua_replace(${file} "${anchor}" "${code}\n${anchor}")
endfunction()

function(lua_after file anchor code)
  lua_replace(${file} "${anchor}" "${anchor}\n${code}")
endfunction()

# Puts `code` in place of everything from `first` up to `kept`, which stays.
function(lua_replace_range file first kept code)
  lua_find(${file} "${first}")
  set(start ${at})
  lua_find(${file} "${kept}")
  if(at LESS start)
    message(FATAL_ERROR "In Lua's ${file}, this must come after '${first}':\n  ${kept}")
  endif()
  string(SUBSTRING "${text}" 0 ${start} head)
  string(SUBSTRING "${text}" ${at} -1 tail)
  file(WRITE ${draft}/${file} "${head}${code}\n${tail}")
endfunction()

# ws_lua_library(<target> <files of edits>...) makes a static library of Lua with those edits, in that order.
function(ws_lua_library target)
  set(units lapi.c lauxlib.c lbaselib.c lcode.c lctype.c ldebug.c ldo.c lfunc.c lgc.c llex.c lmathlib.c lmem.c
            lobject.c lopcodes.c lparser.c lstate.c lstring.c lstrlib.c ltable.c ltablib.c ltm.c lvm.c lzio.c)
  set(edits ${PROJECT_SOURCE_DIR}/cmake/lua)
  set(folder ${PROJECT_BINARY_DIR}/lua/${target})
  set(draft ${folder}/lua-5.4.4/src)

  file(ARCHIVE_EXTRACT INPUT ${lua_tarball} DESTINATION ${folder} PATTERNS lua-5.4.4/src)
  foreach(header IN ITEMS lsandbox.h lnolibc.h)
    configure_file(${edits}/${header} ${folder}/${header} COPYONLY)
  endforeach()
  foreach(name IN LISTS ARGN)
    include(${edits}/${name}.cmake)
  endforeach()

  # Only a file that changed gets a new date, so configuring again rebuilds nothing.
  file(GLOB headers RELATIVE ${draft} ${draft}/*.h)
  foreach(file IN LISTS units headers)
    file(COPY_FILE ${draft}/${file} ${folder}/${file} ONLY_IF_DIFFERENT)
  endforeach()
  file(REMOVE_RECURSE ${folder}/lua-5.4.4)

  list(TRANSFORM units PREPEND ${folder}/)
  add_library(${target} STATIC ${units})
  target_include_directories(${target} SYSTEM INTERFACE ${folder})
  # -fwrapv: where Lua lets a signed integer overflow, every compiler gives the same answer.
  target_compile_options(${target} PRIVATE -fwrapv -Werror=implicit-function-declaration)
  # GCC would fold the interpreter's jumps into a few, which the CPU predicts badly.
  set_source_files_properties(${folder}/lvm.c PROPERTIES COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:-fno-crossjumping>)
endfunction()

set(lua_edits_but_metering fixes freestanding limits repeatable speed)
ws_lua_library(ws_lua ${lua_edits_but_metering} metering)
target_link_libraries(ws_lua INTERFACE ws_sandbox) # It defines what lsandbox.h declares.
