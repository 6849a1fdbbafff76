#pragma once
// A grid's picture. Its chunks are meshed on worker threads.

#include <chrono>

#include "core/view/draw_list.hpp"
#include "studio/blocks/block_grid.hpp"
#include "studio/blocks/block_types.hpp"

namespace ws::worlds {

class ChunkMeshes {
public:
    /// Both outlive it.
    ChunkMeshes(const BlockGrid& grid, const BlockTypes& types);

    /// Starts on the chunks that have changed, and takes in those that are done within `patience`.
    void update(Vec3 sun, std::chrono::microseconds patience);

    /// Adds the chunks in view to a list that has its viewpoint and may have items, and keeps that list's
    /// order. Triggers and barriers show through. The meshes last until the next `update`.
    void draw(DrawList& list) const;
};

}  // namespace ws::worlds
