#include "render/software/rasteriser.hpp"

#include <bit>

namespace ws {
namespace {

constexpr int pixel_size = 1 << subpixel_bits;
constexpr int run_length = 16;

/// Whatever is linear on the screen is held in 40 bits: depth shifted up, and varyings times depth shifted
/// down.
constexpr int depth_shift = 10;
constexpr int varying_shift = 13;

/// Keeps a texture's first column and row from wrapping round to its last when rounding errs downward.
constexpr int texture_nudge = 4;

/// The first pixel whose centre is at or after a screen position.
constexpr int first_pixel_from(int position) {
    return (position + pixel_size / 2 - 1) >> subpixel_bits;
}

constexpr int centre_of(int pixel) {
    return pixel * pixel_size + pixel_size / 2;
}

/// Inside a sliver of a triangle a product may overflow. It then gives a wrong texel, the same one
/// everywhere.
constexpr Wide wrapping_product(Wide a, Wide b) {
    return static_cast<Wide>(static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b));
}

/// A value that is linear on the screen.
struct Plane {
    Wide origin = 0;  ///< At the centre of the top left pixel.
    Wide per_x = 0;
    Wide per_y = 0;

    Wide at(int x, int y) const { return origin + per_x * x + per_y * y; }
};

/// A triangle as two sides from its first corner.
struct Basis {
    const ScreenPoint& a;
    Wide bx;
    Wide by;
    Wide cx;
    Wide cy;
    Wide area = cx * by - bx * cy;

    Wide slope(Wide numerator) const {
        constexpr Wide steepest = Wide{1} << 42;
        if (magnitude(numerator) < Wide{1} << 54) {
            return std::clamp(numerator * pixel_size / area, -steepest, steepest);
        }
        return std::clamp(numerator / (area / pixel_size + 1), -steepest, steepest);
    }

    Plane plane(Wide at_a, Wide at_b, Wide at_c) const {
        const Wide per_x = slope((at_c - at_a) * by - (at_b - at_a) * cy);
        const Wide per_y = slope((at_b - at_a) * cx - (at_c - at_a) * bx);
        return {at_a + ((per_x * (centre_of(0) - a.x) + per_y * (centre_of(0) - a.y)) >> subpixel_bits),
                per_x, per_y};
    }
};

/// Follows an edge down the rows, exactly: `x` is the first pixel whose centre is on it or to its right.
class Edge {
public:
    Edge(const ScreenPoint& top, const ScreenPoint& bottom, int row) : height_(bottom.y - top.y) {
        const int width = bottom.x - top.x;
        const Wide crossing =
            Wide{top.x + pixel_size / 2 - 1} * height_ + Wide{width} * (centre_of(row) - top.y);
        const Wide numerator = (crossing + height_ - 1) >> subpixel_bits;
        x_ = static_cast<int>(floor_divide<Wide>(numerator, height_));
        error_ = static_cast<int>(numerator - Wide{x_} * height_);
        step_ = floor_divide(width, height_);
        error_step_ = width - step_ * height_;
    }

    int x() const { return x_; }

    void next_row() {
        error_ += error_step_;
        const bool carries = error_ >= height_;
        x_ += step_ + (carries ? 1 : 0);
        error_ -= carries ? height_ : 0;
    }

private:
    template <typename Number>
    static Number floor_divide(Number value, Number divisor) {
        return value / divisor - (value % divisor < 0 ? 1 : 0);
    }

    int height_;
    int x_;
    int error_;
    int step_;
    int error_step_;
};

/// 2^16 over the number of steps in a run, rounded down.
constexpr auto run_reciprocals = [] {
    std::array<int, run_length + 1> table{};
    for (int steps = 1; steps <= run_length; ++steps) table[steps] = whole / steps;
    return table;
}();

/// In groups of a fixed size, which compilers turn into wide stores.
void fill_values(std::span<std::uint32_t> values, std::uint32_t value) {
    constexpr std::size_t group = 8;
    for (; values.size() >= group; values = values.subspan(group)) std::fill_n(values.data(), group, value);
    std::fill(values.begin(), values.end(), value);
}

Light light_of(const Varyings& varyings) {
    return {varyings[red], varyings[green], varyings[blue]};
}

}  // namespace

struct Rasteriser::Planes {
    Plane depth;
    std::array<Plane, varying_count> varyings;
    int farthest = 0;
    int nearest = 0;
};

/// The exact values at one pixel.
struct Rasteriser::Sample {
    int depth = 0;
    Wide distance = 0;  ///< 2^52 over the depth.
    Fraction clearness = 0;
    Varyings varyings{};
};

Rasteriser::Rasteriser(const DrawList& list, Frame& frame)
    : frame_(frame), fog_(list.fog), fog_rate_((1 << 30) / std::max(list.fog.end - list.fog.start, 1)) {
    for (int y = 0; y < frame.height; ++y) {
        sky_rows_[y] = sky_at_row(list, y, frame.height);
        fill_values(frame.pixels.subspan(y * frame.width, frame.width), pixel_of(sky_rows_[y]));
    }
    fill_values(frame.depth.first(frame.width * frame.height), 0);
}

void Rasteriser::begin(const DrawItem& item) {
    opacity_ = item.opacity;
    brush_.dip(item.mesh.texture);
}

template <bool Smooth>
[[gnu::always_inline]] inline Rasteriser::Sample Rasteriser::sample(const Planes& planes, int x,
                                                                    int y) const {
    Sample sample;
    sample.depth = static_cast<int>(
        std::clamp<Wide>(planes.depth.at(x, y) >> depth_shift, planes.farthest, planes.nearest));
    sample.distance = (Wide{1} << 52) / sample.depth;
    const Wide to_end = fog_.end - (sample.distance * near_distance >> 22);
    sample.clearness = static_cast<int>(std::clamp<Wide>(to_end * fog_rate_ >> 14, 0, whole));

    const auto varying = [&](int index) {
        return static_cast<int>(wrapping_product(planes.varyings[index].at(x, y), sample.distance) >>
                                (52 - varying_shift));
    };
    sample.varyings[texture_u] = varying(texture_u);
    sample.varyings[texture_v] = varying(texture_v);
    if constexpr (Smooth) {
        for (const int channel : {red, green, blue}) {
            sample.varyings[channel] = std::clamp(varying(channel), 0, whole);
        }
    }
    return sample;
}

/// Where the ground runs into the distance, the larger of the two rates would blur it; half of it is a
/// balance.
[[gnu::always_inline]] inline int Rasteriser::level_at(const Planes& planes, const Sample& sample) const {
    const auto texels = [&](Wide Plane::*slope, int index, int side) {
        const Wide change = planes.varyings[index].*slope -
                            ((planes.depth.*slope >> depth_shift) * sample.varyings[index] >> varying_shift);
        return magnitude(change) * side;
    };
    const auto rate = [&](Wide Plane::*slope) {
        return std::max(texels(slope, texture_u, brush_.largest().width),
                        texels(slope, texture_v, brush_.largest().height));
    };
    const Wide across = rate(&Plane::per_x);
    const Wide down = rate(&Plane::per_y);
    const Wide balanced =
        std::min(std::max({across * 2 / 3, down * 2 / 3, std::min(across, down)}), Wide{1} << 42);
    const auto per_pixel = static_cast<std::uint64_t>((balanced >> 8) * (sample.distance >> 16)) >> 31;
    return std::min(static_cast<int>(std::bit_width(per_pixel)), Brush::level_count - 1);
}

template <bool Smooth, bool Plain>
void Rasteriser::fill_span(const Planes& planes, int y, int left, int right) {
    std::uint32_t* const pixels = frame_.pixels.data() + y * frame_.width;
    Depth* const depths = frame_.depth.data() + y * frame_.width;
    while (left < right && static_cast<Wide>(depths[left]) >= planes.nearest) ++left;
    if (left == right) return;

    const Lanes sky = lanes_of(pixel_of(sky_rows_[y]));
    const Opacity opacity = opacity_;
    Sample from = sample<Smooth>(planes, left, y);
    for (int x = left; x < right;) {
        // Runs end at the same columns in every row. The last one is sampled at its own last pixel.
        const int end = std::min((x / run_length + 1) * run_length, right);
        const int steps = std::min(end, right - 1) - x;
        const Sample to = sample<Smooth>(planes, x + steps, y);
        const auto step = [share = Wide{run_reciprocals[steps]}](int first, int last) {
            return static_cast<int>((Wide{last} - first) * share / whole);
        };

        const Sampler& sampler = brush_.sampler(level_at(planes, from));
        const Byte* const texels = sampler.pixels;
        const unsigned width = sampler.width;
        const unsigned height = sampler.height;
        const unsigned row_bytes = sampler.row_bytes;
        int depth = from.depth;
        Fraction clearness = from.clearness;
        Varyings now = from.varyings;
        const int depth_step = step(depth, to.depth);
        const int clearness_step = step(clearness, to.clearness);
        const Varyings steps_of{step(now[0], to.varyings[0]), step(now[1], to.varyings[1]),
                                step(now[2], to.varyings[2]), step(now[3], to.varyings[3]),
                                step(now[4], to.varyings[4])};
        for (; x < end; ++x) {
            if (static_cast<Depth>(depth) > depths[x]) {
                const unsigned row = static_cast<std::uint16_t>(now[texture_v]) * height >> 16;
                const unsigned column = static_cast<std::uint16_t>(now[texture_u]) * width >> 16;
                const unsigned index = texel(texels + row * row_bytes, column);
                const Lanes color =
                    Smooth ? lit(sampler.palette[index], light_of(now)) : sampler.palette[index];
                const std::uint32_t fogged = mix(color, sky, static_cast<unsigned>(clearness) >> 8);
                if (Plain || (index != sampler.clear_index && opacity == Opacity::full)) {
                    pixels[x] = fogged;
                    depths[x] = depth;
                } else if (index != sampler.clear_index) {
                    pixels[x] = mix(lanes_of(fogged), lanes_of(pixels[x]), share_of(opacity));
                }
            }
            depth += depth_step;
            clearness += clearness_step;
            now[texture_u] += steps_of[texture_u];
            now[texture_v] += steps_of[texture_v];
            now[red] += steps_of[red];
            now[green] += steps_of[green];
            now[blue] += steps_of[blue];
        }
        from = to;
    }
}

template <bool Smooth, bool Plain>
void Rasteriser::fill_rows(const Planes& planes, std::array<const ScreenPoint*, 3> corners) {
    if (corners[1]->y < corners[0]->y) std::swap(corners[0], corners[1]);
    if (corners[2]->y < corners[1]->y) std::swap(corners[1], corners[2]);
    if (corners[1]->y < corners[0]->y) std::swap(corners[0], corners[1]);
    const auto row_of = [&](int corner) {
        return std::clamp(first_pixel_from(corners[corner]->y), 0, frame_.height);
    };

    Edge long_edge(*corners[0], *corners[2], row_of(0));
    for (int half = 0; half < 2; ++half) {
        const int end = row_of(half + 1);
        if (row_of(half) == end) continue;
        Edge short_edge(*corners[half], *corners[half + 1], row_of(half));
        for (int y = row_of(half); y < end; ++y, long_edge.next_row(), short_edge.next_row()) {
            const int left = std::max(std::min(long_edge.x(), short_edge.x()), 0);
            const int right = std::min(std::max(long_edge.x(), short_edge.x()), frame_.width);
            if (left < right) fill_span<Smooth, Plain>(planes, y, left, right);
        }
    }
}

void Rasteriser::fill(const ScreenPoint& a, const ScreenPoint& b, const ScreenPoint& c) {
    const Basis basis{a, b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y};
    const auto meets_centres = [&](int ScreenPoint::*axis, int size) {
        return std::max(first_pixel_from(std::min({a.*axis, b.*axis, c.*axis})), 0) <
               std::min(first_pixel_from(std::max({a.*axis, b.*axis, c.*axis})), size);
    };
    if (basis.area <= 0 || !meets_centres(&ScreenPoint::y, frame_.height) ||
        !meets_centres(&ScreenPoint::x, frame_.width)) {
        return;
    }

    const Light light = light_of(a.varyings);
    const bool smooth = light != light_of(b.varyings) || light != light_of(c.varyings);
    brush_.shade(smooth ? Light{whole, whole, whole} : light);

    Planes planes;
    planes.farthest = std::min({a.depth, b.depth, c.depth});
    planes.nearest = std::max({a.depth, b.depth, c.depth});
    planes.depth =
        basis.plane(Wide{a.depth} << depth_shift, Wide{b.depth} << depth_shift, Wide{c.depth} << depth_shift);
    for (int index = 0; index < (smooth ? varying_count : red); ++index) {
        const auto over_distance = [index](const ScreenPoint& point) {
            return Wide{point.varyings[index] + texture_nudge} * point.depth >> varying_shift;
        };
        planes.varyings[index] = basis.plane(over_distance(a), over_distance(b), over_distance(c));
    }

    const bool plain = opacity_ == Opacity::full && !brush_.largest().has_clear;
    if (smooth) {
        plain ? fill_rows<true, true>(planes, {&a, &b, &c}) : fill_rows<true, false>(planes, {&a, &b, &c});
    } else {
        plain ? fill_rows<false, true>(planes, {&a, &b, &c}) : fill_rows<false, false>(planes, {&a, &b, &c});
    }
}

}  // namespace ws
