#pragma once
// A texture as the GameCube and the Wii want it, and so its variant: 16 big-endian colours, then tiles of 8
// by 8 texels in rows, with the high four bits of a byte on the left.

#include <bit>

#include "core/package/format.hpp"
#include "core/package/scene_assets.hpp"

namespace ws::gx {

inline constexpr std::size_t palette_bytes = std::size_t{2} * limits::texture_colors;
inline constexpr int tile_texels = 8;

/// Only a side that is a power of two can repeat. Others are stretched far enough to keep their texels even.
constexpr int repeating_side(int side) {
    const int whole_side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)));
    return whole_side == side ? side : 2 * whole_side;
}

constexpr int tiled_side(int side) {
    return (side + tile_texels - 1) / tile_texels * tile_texels;
}

constexpr std::size_t tiles_bytes(int width, int height) {
    return static_cast<std::size_t>(tiled_side(width) * tiled_side(height) / 2);
}

constexpr std::size_t variant_bytes(const Texture& texture) {
    return palette_bytes + tiles_bytes(repeating_side(texture.width), repeating_side(texture.height));
}

/// RGB565, or RGB5A3 if colour 0 is clear.
inline void write_palette(const Texture& texture, Block into) {
    const auto narrowed = [](Byte channel, int most) { return (channel * most + 127) / 255; };
    for (int index = 0; index < limits::texture_colors; ++index) {
        const auto [r, g, b] = texture.palette[index];
        int packed = narrowed(r, 31) << 11 | narrowed(g, 63) << 5 | narrowed(b, 31);
        if (texture.has_clear)
            packed =
                index == 0 ? 0 : 1 << 15 | narrowed(r, 31) << 10 | narrowed(g, 31) << 5 | narrowed(b, 31);
        into[2 * index] = static_cast<Byte>(packed >> 8);
        into[2 * index + 1] = static_cast<Byte>(packed);
    }
}

/// Stretches it to that size.
inline void write_tiles(const Texture& texture, int width, int height, Block into) {
    const auto source_of = [](int texel, int own_side, int side) {
        return std::min((2 * texel + 1) * own_side / (2 * side), own_side - 1);
    };
    for (int y = 0; y < tiled_side(height); ++y) {
        const Byte* row =
            &texture.pixels[source_of(y, texture.height, height) * format::texture_row_bytes(texture.width)];
        const auto texel = [&](int x) {
            const int from = source_of(x, texture.width, width);
            return row[from / 2] >> from % 2 * 4 & 15;
        };
        for (int x = 0; x < tiled_side(width); x += 2) {
            const int tile = y / tile_texels * (tiled_side(width) / tile_texels) + x / tile_texels;
            const int place = (tile * tile_texels + y % tile_texels) * tile_texels + x % tile_texels;
            into[place / 2] = static_cast<Byte>(texel(x) << 4 | texel(x + 1));
        }
    }
}

inline void write_variant(const Texture& texture, Block into) {
    write_palette(texture, into);
    write_tiles(texture, repeating_side(texture.width), repeating_side(texture.height),
                into.subspan(palette_bytes));
}

}  // namespace ws::gx
