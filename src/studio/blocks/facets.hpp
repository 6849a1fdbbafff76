#pragma once
// The flat faces of a block's pieces, textured and lit as the engine draws the parts that they become. Two
// things differ, for those who build: materials have a faint line round each cell, and unseen kinds show
// through.

#include "core/view/textures.hpp"
#include "studio/blocks/block_types.hpp"
#include "studio/blocks/greedy.hpp"

namespace ws::worlds {

/// What facets must share to be in one item of a draw list.
struct Glaze {
    TextureLevels texture;
    Opacity opacity = Opacity::full;

    friend bool operator==(const Glaze& a, const Glaze& b) {
        return a.texture.data() == b.texture.data() && a.opacity == b.opacity;
    }
};

struct Facet {
    struct Corner {
        Vec3 at;
        int u = 0;
        int v = 0;
    };

    FixedVector<Corner, 4> corners;  ///< Counter-clockwise seen from outside.
    Box bounds;
    Vec3 normal;
    Vec3 right;  ///< The ways that u and v run on as it is moved. Zero if they go with it.
    Vec3 down;
    Glaze glaze;
    Color color;      ///< With its light.
    Growth growth{};  ///< Where it joins the same facet of a neighbour.
};

/// `to_sun` is normalised.
std::vector<Facet> facets_of(const Piece& piece, const BlockTypes& types, Vec3 to_sun);

/// How far a texture coordinate runs over a length.
constexpr int repeats_over(Wide length) {
    return static_cast<int>(divide_rounded(length * repeat, tile_side));
}

/// The palette index of a texel. The texture repeats.
int texel_at(const Texture& texture, int x, int y);

/// Adds the triangles of a convex polygon whose vertices follow each other.
void add_fan(int first, int corners, std::vector<Triangle>& triangles);

/// Puts an item where it belongs: after the opaque ones, and among the see-through ones by the distance of
/// its origin. False if the list is full.
bool insert_in_order(DrawList& list, const DrawItem& item);

}  // namespace ws::worlds
