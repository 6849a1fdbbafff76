#pragma once
// Makes one chunk's mesh. It touches nothing that changes, so any thread may do it.

#include "studio/blocks/block_grid.hpp"
#include "studio/blocks/facets.hpp"

namespace ws::worlds {

/// The ways to a cell's neighbours. Side `n ^ 1` is opposite side `n`.
inline constexpr std::array<Cell, 6> cell_sides{
    {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

/// The layer of a chunk's cells that lies at one side of it.
CellBox border_of_chunk(int side);

/// From a chunk's lowest corner to the origin of its mesh.
inline constexpr Vec3 chunk_middle = all_axes(chunk_side * unit / 2);

struct ChunkMesh {
    struct Polygon {
        Vec3 normal;
        int first = 0;
        int corners = 0;
    };

    /// It has few enough vertices for a triangle to name any.
    struct Layer {
        Glaze glaze;
        std::vector<Vertex> vertices;
        std::vector<Polygon> polygons;
    };

    std::vector<Layer> layers;
    Box bounds;
};

struct ChunkAndNeighbours {
    BlockGrid::Chunk chunk;
    std::array<BlockGrid::Chunk, cell_sides.size()> neighbours;  ///< Null for air.
};

/// Leaves out the facets that a neighbour covers, and joins the rest where it can.
ChunkMesh mesh_chunk(const ChunkAndNeighbours& blocks, const BlockTypes& types, Vec3 to_sun);

}  // namespace ws::worlds
