#pragma once
// What a world says of itself, which is all that a host reads of one. docs/worlds.md has the table.

#include "formats/ydoc/document.hpp"

namespace ws::worlds {

inline constexpr int world_format = 1;

struct ModUse {
    std::string id;
    std::string version;
    bool is_for_both_sides = true;
    friend bool operator==(const ModUse&, const ModUse&) = default;
};

/// The root map `world`, and the root map `mods`.
struct WorldInfo {
    int format = world_format;  ///< 0 in a document that nothing has reached yet.
    std::string id;             ///< Random. Copies that are shared have the same.
    std::string name;
    std::string datapack;  ///< An experience's id, or empty for none.
    std::vector<ModUse> mods;
    std::string start;  ///< A room's ID.
    std::uint32_t seed = 0;
};

/// 64 random bits, in hexadecimal.
std::string random_id();

WorldInfo read_info(ydoc::Document& world);
void write_info(ydoc::Document& world, const WorldInfo& info);

}  // namespace ws::worlds
