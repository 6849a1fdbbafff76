#pragma once
// Turns a function from a texel to a palette index into a texture and its smaller copies, at compile time.

#include "core/view/draw_list.hpp"
#include "core/view/light.hpp"

namespace ws {

inline constexpr int made_side = 32;
inline constexpr int made_levels = 6;
inline constexpr int lightest = limits::texture_colors - 1;

using Palette = std::array<Color, limits::texture_colors>;

/// Even steps up to white. The mean of such indices is the index of the mean colour.
constexpr Palette ramp_from(Color darkest) {
    Palette palette;
    for (int index = 0; index <= lightest; ++index)
        palette[index] = blend(darkest, white, index * whole / lightest);
    return palette;
}

/// Where a level starts among the bytes of all of them.
constexpr int level_offset(int level) {
    int offset = 0;
    for (int side = made_side; level > 0; --level, side /= 2) offset += side * ((side + 1) / 2);
    return offset;
}

/// A texel of a smaller level: the mean of those under it, and clear if over half of them are.
constexpr int shrunk(const std::array<Byte, made_side * made_side>& indices, int level, int x, int y,
                     bool has_clear) {
    const int span = 1 << level;
    int sum = 0;
    int count = 0;
    for (int texel = 0; texel < span * span; ++texel) {
        const int index = indices[(y * span + texel / span) * made_side + x * span + texel % span];
        sum += index;
        count += index != 0 || !has_clear ? 1 : 0;
    }
    return 2 * count < span * span ? 0 : (sum + count / 2) / count;
}

using Painter = int (*)(int x, int y);

template <Painter Paint, bool HasClear>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): the check overlooks constexpr in a template.
inline constexpr auto painted_bytes = [] {
    std::array<Byte, made_side * made_side> indices{};
    for (int texel = 0; texel < made_side * made_side; ++texel) {
        indices[texel] =
            static_cast<Byte>(std::clamp(Paint(texel % made_side, texel / made_side), 0, lightest));
    }
    std::array<Byte, level_offset(made_levels)> bytes{};
    for (int level = 0; level < made_levels; ++level) {
        const int side = made_side >> level;
        const int offset = level_offset(level);
        for (int texel = 0; texel < side * side; ++texel) {
            const int index = shrunk(indices, level, texel % side, texel / side, HasClear);
            bytes[offset + texel / 2] |= static_cast<Byte>(index << (texel % 2 * 4));
        }
    }
    return bytes;
}();

template <Painter Paint, int Levels = made_levels, bool HasClear = false>
constexpr std::array<Texture, Levels> make_texture(const Palette& palette) {
    std::array<Texture, Levels> levels;
    for (int level = 0; level < Levels; ++level) {
        const Bytes bytes = Bytes(painted_bytes<Paint, HasClear>).first(level_offset(level + 1));
        levels[level] = {made_side >> level, made_side >> level, HasClear, palette,
                         bytes.subspan(level_offset(level))};
    }
    return levels;
}

}  // namespace ws
