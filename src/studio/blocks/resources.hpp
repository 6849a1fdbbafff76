#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/units.hpp"

namespace ws::worlds {

struct Resource {
    std::vector<Byte> bytes;
    std::string place;  ///< Its file, for messages.
};

/// The files of the core and of some mods, by ID and extension: "core:blocks/bedrock.cdml".
using Resources = std::map<std::string, Resource, std::less<>>;

}  // namespace ws::worlds
