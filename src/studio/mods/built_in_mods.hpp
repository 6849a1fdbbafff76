#pragma once

#include <span>
#include <string_view>

namespace ws::worlds {

struct BuiltInModFile {
    std::string_view path;  ///< "core/mod.cdml"
    std::string_view bytes;
};

/// The files under `mods/`, sorted.
std::span<const BuiltInModFile> built_in_mod_files();

}  // namespace ws::worlds
