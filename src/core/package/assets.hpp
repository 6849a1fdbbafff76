#pragma once
// Assets as the engine holds them once they are loaded and validated: every index in them is in range.

#include "core/base/fixed_vector.hpp"
#include "core/package/rig.hpp"

namespace ws {

/// What any asset counts against a scene's loaded budget, beside its contents.
inline constexpr int asset_price = 128;

/// A variant starts where a GPU can fetch it.
inline constexpr std::size_t native_alignment = 32;

/// Any size from 1x1 to 64x64. It repeats in both directions.
struct Texture {
    int width = 0;
    int height = 0;
    bool has_clear = false;  ///< Whether colour 0 is see-through.
    std::array<Color, limits::texture_colors> palette{};
    Bytes pixels;  ///< Rows from the top, each (width + 1) / 2 bytes; the low nibble is the left pixel.
    Bytes native;  ///< This platform's variant, or empty. Only its port knows what length it has to be.
};

/// Place, texel and colour each start on a word, and all of it where the N64's DMA can fetch it.
struct alignas(8) Vertex {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t z = 0;
    alignas(4) std::int16_t u = 0;  ///< 8.8 fixed point: 256 is the texture's width.
    std::int16_t v = 0;             ///< 0 is the texture's top row.
    Color color;                    ///< Multiplies the texture. A model's has its light baked in.
};
static_assert(sizeof(Vertex) == 16);

/// Its corners run counter-clockwise seen from the front; the back is not drawn.
struct Triangle {
    std::array<std::uint16_t, 3> corners{};
};

/// A run of triangles with one texture, in one sub-object.
struct Surface {
    const Texture* texture = nullptr;     ///< Null for plain colour.
    std::span<const Triangle> triangles;  ///< They follow those of the surface before.
    Byte sub_object = whole_model;
};

/// Y is up, it is centred on X and Z, and its base is at y = 0.
struct Model {
    Length step = 1;  ///< The length of one step of a vertex coordinate.
    Box bounds;       ///< At rest.
    std::span<const Vertex> vertices;
    std::span<const Surface> surfaces;
    Rig rig;
    Bytes native;  ///< As a texture's.
};

}  // namespace ws
