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
    RoomBlocks(const RoomBlocks&) = delete;
    RoomBlocks& operator=(const RoomBlocks&) = delete;

    const BlockGrid& grid() const { return grid_; }

    /// Does nothing outside the bounds, or if the cell has that state. The grid has it once the transaction
    /// ends.
    void set(Cell cell, std::string_view state);

private:
    void follow(const ydoc::Event& event);
    void follow_bounds();
    void take(std::string_view key, const ydoc::Value& state);

    ydoc::Document& world_;
    std::string room_;
    ydoc::Map blocks_;
    std::optional<CellBox> bounds_;  ///< None while there is no such room.
    BlockGrid grid_;
    ydoc::Subscription subscription_;
};

}  // namespace ws::worlds
