#pragma once
// Some of a room's blocks and entities, and what can be done to all of them at once. Call what changes
// anything inside `Project::edit`.

#include <set>

#include "studio/build/site.hpp"

namespace ws::worlds {

/// The most cells that one stroke or one selected box covers.
inline constexpr Wide largest_stroke = Wide{1} << 16;

struct Selection {
    static constexpr std::size_t most_boxes = 64;

    std::vector<CellBox> boxes;  ///< Their air does not count.
    std::set<std::string> entities;
    std::optional<Vec3> pivot;  ///< Of the last turn, so that four turns end where they began.

    bool empty() const { return boxes.empty() && entities.empty(); }
    bool has(Cell cell) const;
};

/// With the entities that are in the box or stand on it.
Selection selection_within(const Site& site, const CellBox& box);

std::map<Cell, std::string> blocks_of(const Site& site, const Selection& selection);

/// Those that are selected, and all under them.
std::vector<const Placed*> family_of(const Site& site, const Selection& selection);

/// Those that are selected, and not under another that is.
std::vector<const Placed*> heads_of(const Site& site, const Selection& selection);

Box extent_of(const Site& site, const Selection& selection);

/// `pose` is in the room.
void put_at(const Site& site, const Placed& placed, const Pose& pose);

/// Gives it an ID and a place after all others in the room, and returns that ID.
std::string add_entity(const Site& site, Entity entity);

void erase(Site& site, const Selection& selection);

/// No colour gives each its own again.
void paint(Site& site, const Selection& selection, std::optional<Color> color);

// These keep the selection on what it holds. Each is false, and changes nothing, if a block would leave the
// room.

[[nodiscard]] bool move_blocks(Site& site, Selection& selection, Cell offset);

/// A quarter turn, or an eighth if there are no blocks.
[[nodiscard]] bool turn(Site& site, Selection& selection);

/// Scales the blocks of a selection that is one box.
[[nodiscard]] bool stretch(Site& site, Selection& selection, const CellBox& box);

/// A copy that outlasts its room.
struct Clipping {
    std::map<Cell, std::string> blocks;
    std::vector<CellBox> boxes;
    std::vector<Entity> entities;  ///< Each before those under it.
    Box extent;
};

Clipping copy_of(const Site& site, const Selection& selection);
Selection paste(Site& site, const Clipping& clipping, Cell offset);

}  // namespace ws::worlds
