#pragma once

#include <string_view>

#include "core/base/units.hpp"

namespace ws {

struct BuiltInFile {
    std::string_view path;  ///< "obby/scenes/start.lua"
    std::string_view text;
};

/// The files under `templates/`.
std::span<const BuiltInFile> built_in_templates();

}  // namespace ws
