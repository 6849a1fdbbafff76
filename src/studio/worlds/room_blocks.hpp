#pragma once

#include "studio/blocks/block_grid.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {

/// One room's blocks. The document has the truth, and the grid follows it, whoever changes it. Blocks outside
/// the room's bounds stay in the document, and are not in the grid.
class RoomBlocks {
public:
    /// It must not outlive the document.
    RoomBlocks(ydoc::Document& world, std::string room);

    const BlockGrid& grid() const;

    /// Does nothing outside the bounds, or if the cell has that state. The grid has it once the transaction
    /// ends.
    void set(Cell cell, std::string_view state);
};

}  // namespace ws::worlds
