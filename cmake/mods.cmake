# Builds the mods that ship with the program into it. It runs again as a script, to write their bytes as C++.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE mod_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/mods/*)
  # So that a file which is removed is noticed too.
  file(CONFIGURE OUTPUT built_in_mods.txt CONTENT "${mod_files}")
  add_custom_command(
    OUTPUT built_in_mods.cpp
    COMMAND ${CMAKE_COMMAND} -Dmods=${PROJECT_SOURCE_DIR}/mods -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${mod_files} ${CMAKE_CURRENT_LIST_FILE} ${PROJECT_BINARY_DIR}/built_in_mods.txt
    COMMENT "Embedding the built-in mods")
  target_sources(ws_mods PRIVATE built_in_mods.cpp)
  return()
endif()

file(GLOB_RECURSE places RELATIVE ${mods} ${mods}/*)
foreach(place IN LISTS places)
  file(READ ${mods}/${place} digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" letters "${digits}")
  string(APPEND table "{\"${place}\", \"${letters}\"sv},\n")
endforeach()
file(WRITE built_in_mods.cpp "#include \"studio/mods/built_in_mods.hpp\"
using namespace std::literals;
std::span<const ws::worlds::BuiltInModFile> ws::worlds::built_in_mod_files() {
    static constexpr BuiltInModFile files[] = {${table}};
    return files;
}
")
