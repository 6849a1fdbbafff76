#pragma once
// A grid's picture. Its chunks are meshed on worker threads.

#include <chrono>

#include "core/view/draw_list.hpp"
#include "studio/blocks/block_grid.hpp"
#include "studio/blocks/block_types.hpp"

namespace ws::worlds {

struct ChunkMesh;

class ChunkMeshes {
public:
    /// Once a picture has this many of ours, farther chunks are left out.
    static constexpr int most_triangles = 20'000;

    /// The places in a list that `draw` leaves free.
    static constexpr int spare_items = 48;

    /// Both outlive it.
    ChunkMeshes(const BlockGrid& grid, const BlockTypes& types);
    ChunkMeshes(const ChunkMeshes&) = delete;
    ChunkMeshes& operator=(const ChunkMeshes&) = delete;
    ~ChunkMeshes();

    /// Starts on the chunks that have changed, and takes in those that are done within `patience`. `sun` is
    /// as a scene has it.
    void update(Vec3 sun, std::chrono::microseconds patience);

    /// Whether the meshes show the grid as it was at the last `update`.
    bool is_current() const { return is_current_; }

    /// Adds the chunks in view to a list that has its viewpoint, viewport and fog and may have items, and
    /// keeps that list's order. Triggers and barriers show through. The meshes last until the next `update`.
    /// The list's counts of triangles stay those of its scene.
    void draw(DrawList& list) const;

private:
    class Workshop;

    std::vector<Cell> stale_chunks(bool is_relit) const;
    int draw_chunk(Cell low, const ChunkMesh& mesh, DrawList& list) const;

    const BlockGrid& grid_;
    BlockGrid started_;  ///< The grid as the workers were last given it.
    Vec3 sun_;
    bool is_current_ = true;
    std::map<Cell, std::shared_ptr<const ChunkMesh>> meshes_;
    mutable std::vector<std::vector<Triangle>> drawn_;
    std::unique_ptr<Workshop> workshop_;
};

}  // namespace ws::worlds
