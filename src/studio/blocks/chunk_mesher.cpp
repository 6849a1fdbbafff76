#include "studio/blocks/chunk_mesher.hpp"

#include <bit>
#include <unordered_map>

#include "core/view/faces.hpp"
#include "core/view/polygon.hpp"

namespace ws::worlds {
namespace {

constexpr int side_count = cell_sides.size();
constexpr CellBox padded_cells{chunk_cells.low - Cell{1, 1, 1}, chunk_cells.high + Cell{1, 1, 1}};
constexpr std::size_t most_vertices = 0xffff;

/// One bit for each facet of a block.
using FacetSet = std::uint64_t;
static_assert(most_pieces * face_count < 64);

/// The facets of one state.
struct BlockLook {
    std::vector<Facet> facets;
    std::array<FacetSet, side_count> at_side{};  ///< Those that lie in each side of the cell.
    std::array<bool, side_count> is_wall{};      ///< Whether one of them hides all that is behind that side.
};

bool is_solid(const Glaze& glaze) {
    return glaze.opacity == Opacity::full && !glaze.texture.front().has_clear;
}

/// The side of its cell that it lies in, if any.
std::optional<int> side_of(const Facet& facet) {
    for (int side = 0; side < side_count; ++side) {
        const auto along = vector_axes[side / 2];
        const Length plane = side % 2 * unit;
        if (facet.bounds.min.*along == plane && facet.bounds.max.*along == plane) return side;
    }
    return {};
}

BlockLook look_of(std::string_view state, const BlockTypes& types, Vec3 to_sun) {
    BlockLook look;
    for (const Piece& piece : types.pieces_of(parse_state(state))) {
        for (const Facet& facet : facets_of(piece, types, to_sun)) {
            if (const std::optional<int> side = side_of(facet)) {
                const Vec3 size = facet.bounds.max - facet.bounds.min;
                look.at_side[*side] |= FacetSet{1} << look.facets.size();
                if (is_solid(facet.glaze) && facet.corners.size() == 4 &&
                    size.x + size.y + size.z == 2 * unit)
                    look.is_wall[*side] = true;
            }
            look.facets.push_back(facet);
        }
    }
    return look;
}

/// `cover` is in the cell that lies `offset` away, and the two face each other.
bool hides(const Facet& cover, Vec3 offset, const Facet& facet) {
    // Water has no surface inside a pool, nor a trigger inside a row of them.
    const bool flows_on = cover.glaze == facet.glaze && cover.glaze.opacity != Opacity::full;
    if (!is_solid(cover.glaze) && !flows_on) return false;
    return std::all_of(facet.corners.begin(), facet.corners.end(), [&](const Facet::Corner& corner) {
        const Vec3 at = corner.at - offset;
        if (cover.corners.size() == 4) return clamp(at, cover.bounds) == at;
        return std::any_of(cover.corners.begin(), cover.corners.end(),
                           [at](const Facet::Corner& other) { return other.at == at; });
    });
}

FacetSet hidden_by(const BlockLook& neighbour, int side, const BlockLook& look) {
    if (neighbour.is_wall[side ^ 1]) return look.at_side[side];
    FacetSet hidden = 0;
    for (FacetSet covers = neighbour.at_side[side ^ 1]; covers != 0; covers &= covers - 1) {
        for (FacetSet rest = look.at_side[side]; rest != 0; rest &= rest - 1) {
            const int facet = std::countr_zero(rest);
            if (hides(neighbour.facets[std::countr_zero(covers)], corner_of(cell_sides[side]),
                      look.facets[facet]))
                hidden |= FacetSet{1} << facet;
        }
    }
    return hidden;
}

Vertex vertex_over(const Facet& facet, const Facet::Corner& corner, const CellBox& cells) {
    Vec3 shift = corner_of(cells.low);
    Vec3 overlap;
    for (int axis = 0; axis < 3; ++axis) {
        if (!facet.growth[axis]) continue;
        const auto along = vector_axes[axis];
        const bool is_far = corner.at.*along != 0;
        if (is_far) shift.*along = cells.high[axis] * unit;
        // See-through faces that overlapped would show it.
        if (facet.glaze.opacity == Opacity::full) overlap.*along = is_far ? seam : -seam;
    }
    return vertex_of({corner.at + shift + overlap - chunk_middle,
                      corner.u + repeats_over(dot(shift, facet.right)),
                      corner.v + repeats_over(dot(shift, facet.down)), facet.color});
}

class Mesher {
public:
    Mesher(const BlockTypes& types, Vec3 to_sun) : types_(types), to_sun_(to_sun) {}

    ChunkMesh mesh(const ChunkAndNeighbours& blocks) {
        unpack(*blocks.chunk, chunk_cells, {});
        for (int side = 0; side < side_count; ++side) {
            if (const BlockGrid::Chunk& neighbour = blocks.neighbours[side])
                unpack(*neighbour, border_of_chunk(side ^ 1), cell_sides[side] * chunk_side);
        }
        chunk_cells.for_each([&](Cell cell) { left_at(cell) = shown_at(cell); });
        chunk_cells.for_each([&](Cell cell) {
            while (left_at(cell) != 0) take_polygon(cell, std::countr_zero(left_at(cell)));
        });
        return std::move(mesh_);
    }

private:
    const BlockLook*& look_at(Cell cell) { return looks_at_[padded_cells.index_of(cell)]; }
    FacetSet& left_at(Cell cell) { return left_[chunk_cells.index_of(cell)]; }

    const BlockLook* look_for(std::string_view state) {
        const auto [found, is_new] = looks_.try_emplace(state);
        if (is_new) found->second = look_of(state, types_, to_sun_);
        return &found->second;
    }

    void unpack(const BlockStorage& chunk, const CellBox& cells, Cell offset) {
        std::vector<const BlockLook*> looks(chunk.palette().size());
        cells.for_each([&](Cell cell) {
            const int index = chunk.index_at(chunk_cells.index_of(cell));
            if (looks[index] == nullptr) looks[index] = look_for(chunk.palette()[index].state);
            look_at(cell + offset) = looks[index];
        });
    }

    FacetSet shown_at(Cell cell) {
        const BlockLook& look = *look_at(cell);
        FacetSet shown = (FacetSet{1} << look.facets.size()) - 1;
        for (int side = 0; shown != 0 && side < side_count; ++side)
            if (const BlockLook* neighbour = look_at(cell + cell_sides[side]))
                shown &= ~hidden_by(*neighbour, side, look);
        return shown;
    }

    void take_polygon(Cell low, int number) {
        const BlockLook* look = look_at(low);
        const Facet& facet = look->facets[number];
        const FacetSet bit = FacetSet{1} << number;
        const CellBox cells = grow_box(low, chunk_cells.high, facet.growth, [&](Cell cell) {
            return (left_at(cell) & bit) != 0 && look_at(cell) == look;
        });
        cells.for_each([&](Cell cell) { left_at(cell) ^= bit; });

        const Box extent{cells.extent().min - chunk_middle, cells.extent().max - chunk_middle};
        mesh_.bounds = mesh_.layers.empty() ? extent : merge(mesh_.bounds, extent);
        ChunkMesh::Layer& layer = layer_for(facet.glaze);
        layer.polygons.push_back(
            {facet.normal, static_cast<int>(layer.vertices.size()), facet.corners.size()});
        for (const Facet::Corner& corner : facet.corners)
            layer.vertices.push_back(vertex_over(facet, corner, cells));
    }

    ChunkMesh::Layer& layer_for(const Glaze& glaze) {
        for (ChunkMesh::Layer& layer : mesh_.layers)
            if (layer.glaze == glaze && layer.vertices.size() + 4 <= most_vertices) return layer;
        return mesh_.layers.emplace_back(ChunkMesh::Layer{glaze});
    }

    const BlockTypes& types_;
    Vec3 to_sun_;
    std::unordered_map<std::string_view, BlockLook> looks_;
    std::vector<const BlockLook*> looks_at_ = std::vector<const BlockLook*>(padded_cells.volume());
    std::vector<FacetSet> left_ =
        std::vector<FacetSet>(chunk_cells.volume());  ///< Seen, and in no polygon yet.
    ChunkMesh mesh_;
};

}  // namespace

CellBox border_of_chunk(int side) {
    CellBox border = chunk_cells;
    border.low[side / 2] = border.high[side / 2] = side % 2 * (chunk_side - 1);
    return border;
}

ChunkMesh mesh_chunk(const ChunkAndNeighbours& blocks, const BlockTypes& types, Vec3 to_sun) {
    return blocks.chunk ? Mesher(types, to_sun).mesh(blocks) : ChunkMesh{};
}

}  // namespace ws::worlds
