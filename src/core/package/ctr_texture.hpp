#pragma once
// A texture as the 3DS's hardware wants it, and so its variant: little-endian RGB565, or RGBA5551 if it has a
// clear colour, in Morton tiles from the bottom row up. Its sides are powers of two from 8.

#include "core/package/ds_texture.hpp"

namespace ws::ctr {

/// Tiles of 8 by 8 go in rows, and within each the bits of x and y take turns.
constexpr int tiled_place(int x, int y, int width) {
    const auto spread = [](int bits) { return (bits & 1) | (bits & 2) << 1 | (bits & 4) << 2; };
    return y / 8 * 8 * width + x / 8 * 64 + (spread(x) | spread(y) << 1);
}

constexpr std::size_t texture_bytes(const Texture& texture) {
    return std::size_t{2} * ds_side(texture.width) * ds_side(texture.height);
}

/// One of another size is stretched so that it repeats, as a variant is, or else padded so that it stays
/// exact.
void write_texture(const Texture& texture, bool stretched, Block into);

}  // namespace ws::ctr
