#pragma once
// Turns blocks into as few parts as it can find.

#include "studio/blocks/block_grid.hpp"
#include "studio/blocks/block_types.hpp"

namespace ws::worlds {

struct MergedPart {
    Piece piece;       ///< Its box is in the room.
    BlockState state;  ///< Blocks that behave differently never share a part.
};

/// The same grid always gives the same parts, in the same order. Pieces with a picture stay apart, since a
/// part stretches its picture. It takes five bytes for each cell of the box round all the chunks.
std::vector<MergedPart> merge_blocks(const BlockGrid& grid, const BlockTypes& types);

}  // namespace ws::worlds
