#pragma once
// Where this system keeps things.

#include <filesystem>
#include <optional>
#include <string_view>

namespace ws {

/// Where this user's settings and saves are: `WS64_HOME`, or else workshop64 in their data folder.
std::filesystem::path user_folder();

/// The web player or a console's image: beside the program in a build, and in `../share/ws64` once it is
/// installed. If it is in neither, this is where it should be.
std::filesystem::path shipped_file(std::string_view name);

/// A new one, which only this user can enter. Failing that, `errno` says why.
std::optional<std::filesystem::path> make_temporary_folder(std::string_view name);

}  // namespace ws
