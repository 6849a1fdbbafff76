#pragma once
// One picture, as every renderer receives it: a sky, then meshes in the order to draw them.
//
// Opaque items come first. See-through ones follow from back to front; they test depth and do not write it.
// Light is already in the vertex colours, so a pixel is texel x vertex colour x tint, faded by fog.

#include "core/package/assets.hpp"
#include "core/ui/ui_list.hpp"
#include "core/view/viewpoint.hpp"
#include "core/world/transform.hpp"

namespace ws {

/// Empty for plain colour. Else a texture, then any smaller copies of it, each half as wide and as high.
using TextureLevels = std::span<const Texture>;

/// The triangles may use any few of the vertices. Both last until the stage draws again or assets are loaded.
struct MeshHandle {
    std::span<const Vertex> vertices;
    std::span<const Triangle> triangles;
    TextureLevels texture;
    const Model* model = nullptr;  ///< Set if the triangles are some whole surfaces of this.
};

/// One repeat of a texture, in a vertex.
inline constexpr int repeat = 256;

inline constexpr Color white{255, 255, 255};

/// Each layer brings an item nearer in depth by one part in this many, and leaves its outline where it is.
inline constexpr int layer_divisor = 2048;

struct DrawItem {
    MeshHandle mesh;
    Transform transform;
    Color tint = white;
    Opacity opacity = Opacity::full;
    Byte layer = 0;      ///< Of two faces in one plane, the one in the higher layer is seen.
    bool decal = false;  ///< Lies on an opaque surface, and so behind all else that is see-through.
    /// Whether triangles that follow each other round a shared first corner make a flat, convex polygon.
    bool has_fans = false;
};

/// With depth, things fade evenly into the sky behind them. Nothing past `end` is drawn.
struct Fog {
    Color color;  ///< Of the sky at the horizon and below it.
    Length start = 0;
    Length end = unit;
};

/// It points into itself, so it cannot be copied. It is about 60 KB: keep it off the stack.
struct DrawList {
    static constexpr int item_capacity = 512;

    DrawList() = default;
    DrawList(const DrawList&) = delete;
    DrawList& operator=(const DrawList&) = delete;

    Viewpoint viewpoint;
    Viewport viewport;
    Color sky;  ///< Overhead.
    Fog fog;
    FixedVector<DrawItem, item_capacity> items;

    int triangles = 0;         ///< In `items`: never more than `limits::triangles`.
    int triangles_wanted = 0;  ///< With those of the things that did not fit.

    /// Those that were chosen for this frame. A face that is then cut at its shadows leaves its first ones
    /// unused.
    std::array<Triangle, 2 * limits::triangles> made_triangles;
};

/// The colour of the sky along one row of a picture that is `height` rows high, counted from the top.
Color sky_at_row(const DrawList& list, int row, int height);

}  // namespace ws
