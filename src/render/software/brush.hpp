#pragma once

#include <optional>

#include "core/view/draw_list.hpp"
#include "render/software/lanes.hpp"

namespace ws {

/// Factors for red, green and blue.
using Light = std::array<Fraction, 3>;

constexpr Lanes lit(Lanes color, const Light& light) {
    const auto lane = [color](int shift, Fraction factor) {
        return Lanes{(static_cast<unsigned>(color >> shift & 0xffU) * factor + whole / 2) >> 16} << shift;
    };
    return lane(16, light[0]) | lane(32, light[1]) | lane(0, light[2]);
}

/// The palette index of one texel in a row.
constexpr unsigned texel(const Byte* row, unsigned x) {
    return row[x / 2] >> (x % 2 * 4) & 0xfU;
}

/// One level of a texture, ready to be read.
struct Sampler {
    const Byte* pixels = nullptr;
    unsigned width = 0;
    unsigned height = 0;
    unsigned row_bytes = 0;
    unsigned clear_index = 0;  ///< Past the palette if no colour is clear.
    std::array<Lanes, limits::texture_colors> palette{};
};

/// An item's texture at every distance. Level n is for where a pixel spans 2^n texels. Past the smallest copy
/// that the texture has, its colours close in on their mean instead, which also keeps it from shimmering.
class Brush {
public:
    static constexpr int level_count = 6;

    void dip(TextureLevels texture);
    /// Sets what multiplies the palette.
    void shade(const Light& light);

    const Texture& largest() const { return texture_.front(); }
    const Sampler& sampler(int level) {
        if ((ready_ >> level & 1U) == 0) prepare(level);
        return samplers_[level];
    }

private:
    void prepare(int level);
    Lanes mean_color();

    TextureLevels texture_;
    Light light_{};
    std::optional<Lanes> mean_;
    unsigned ready_ = 0;  ///< One bit for each sampler that is up to date.
    std::array<Sampler, level_count> samplers_;
};

}  // namespace ws
