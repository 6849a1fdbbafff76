#include "render/software/brush.hpp"

namespace ws {
namespace {

constexpr std::array<Byte, 1> one_pixel{};
constexpr Texture blank{1, 1, false, {white}, one_pixel};

}  // namespace

void Brush::dip(TextureLevels texture) {
    if (texture.empty()) texture = {&blank, 1};
    if (texture.data() == texture_.data() && texture.size() == texture_.size()) return;
    texture_ = texture;
    mean_.reset();
    ready_ = 0;
}

void Brush::shade(const Light& light) {
    if (light == light_) return;
    light_ = light;
    ready_ = 0;
}

void Brush::prepare(int level) {
    // Enough contrast stays for a far picture to be recognised.
    constexpr std::array<unsigned, level_count> contrast{256, 208, 144, 96, 64, 48};
    const int stored = std::min(level, static_cast<int>(texture_.size()) - 1);
    const Texture& texture = texture_[stored];

    Sampler& sampler = samplers_[level];
    sampler.pixels = texture.pixels.data();
    sampler.width = texture.width;
    sampler.height = texture.height;
    sampler.row_bytes = (texture.width + 1) / 2;
    sampler.clear_index = texture.has_clear ? 0 : limits::texture_colors;
    for (int index = 0; index < (&texture == &blank ? 1 : limits::texture_colors); ++index) {
        Lanes color = lanes_of(pixel_of(texture.palette[index]));
        if (level > stored) color = lanes_of(mix(color, mean_color(), contrast[level - stored]));
        sampler.palette[index] = lit(color, light_);
    }
    ready_ |= 1U << level;
}

/// Estimated from texels that are spread by a prime step, which no pattern in a texture keeps time with.
Lanes Brush::mean_color() {
    if (mean_) return *mean_;
    constexpr unsigned sample_count = 64;
    const Texture& texture = texture_.back();
    const auto width = static_cast<unsigned>(texture.width);
    Lanes sum = 0;
    unsigned count = 0;
    for (unsigned sample = 0; sample < sample_count; ++sample) {
        const unsigned x = (sample * 37 % sample_count) * width / sample_count;
        const unsigned y = sample * texture.height / sample_count;
        const unsigned index = texel(texture.pixels.data() + y * ((width + 1) / 2), x);
        if (index == 0 && texture.has_clear) continue;
        sum += lanes_of(pixel_of(texture.palette[index]));
        ++count;
    }
    const auto lane = [&](int shift) { return (sum >> shift & 0xffffU) / std::max(count, 1U) << shift; };
    mean_ = lane(0) | lane(16) | lane(32);
    return *mean_;
}

}  // namespace ws
