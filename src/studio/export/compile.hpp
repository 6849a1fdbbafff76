#pragma once
// Makes an ordinary experience of a world: blocks merge into parts, and behaviours ship as Lua.

#include <set>

#include "studio/blocks/block_grid.hpp"
#include "studio/mods/content.hpp"

namespace ws::worlds {

/// What a room would take of a scene's budgets.
struct RoomUse {
    int parts = 0;
    int nodes = 0;
};

/// It is quick enough to follow edits, and may run on any thread.
RoomUse measure(const BlockGrid& blocks, std::span<const Entity> entities, const Content& content);

/// Writes an experience folder, whole or not at all. A room over its budget is refused, as is a world that
/// `ws64 check` would refuse, and one with updates pending.
[[nodiscard]] bool export_world(ydoc::Document& world, const Content& content,
                                const std::filesystem::path& folder, Output& output);

/// Who plays, and from where.
struct Visit {
    std::string peer;  ///< Whose entity and inventory the player has. Empty for a newcomer who is not kept.
    std::string room;  ///< Empty for where they left off, or else the world's start.
    std::optional<Pose> soles;
    std::set<std::string, std::less<>> held_by_others;  ///< Entities whose hooks are not to run here.
};

/// The same as an export, but resuming a saved game if there is a `peer`, and ready to play. Null if it
/// reported an error.
std::unique_ptr<LoadedExperience> compile_world(ydoc::Document& world, const Content& content,
                                                const Visit& visit, Output& output);

}  // namespace ws::worlds
