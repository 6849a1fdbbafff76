#pragma once
// Fills triangles that are already on the screen.
//
// A pixel belongs to a triangle if its centre is inside, or on a top or a left edge, so triangles that share
// an edge never overlap and never part. Texture, colour and fog are exact every 16 pixels and linear in
// between.

#include "render/software/brush.hpp"
#include "render/software/renderer.hpp"

namespace ws {

/// Screen positions are in 1/256 of a pixel.
inline constexpr int subpixel_bits = 8;
/// How far from the frame's centre a corner may lie, in pixels.
inline constexpr int guard_band = largest_frame_side;

/// `Depth` times distance. It makes the depth of the near plane about 2^30.
inline constexpr Wide depth_scale = Wide{near_distance} << 30;

/// What varies across a triangle, in 16.16 fixed point: u and v count repeats, and colours run to 1.
enum Varying : Byte { texture_u, texture_v, red, green, blue, varying_count };
using Varyings = std::array<int, varying_count>;

struct ScreenPoint {
    int x = 0;
    int y = 0;
    int depth = 0;
    Varyings varyings{};
};

class Rasteriser {
public:
    /// Fills the frame with the sky.
    Rasteriser(const DrawList& list, Frame& frame);

    void begin(const DrawItem& item);
    /// Draws nothing unless the corners run counter-clockwise.
    void fill(const ScreenPoint& a, const ScreenPoint& b, const ScreenPoint& c);

private:
    struct Planes;
    struct Sample;

    template <bool Smooth>
    Sample sample(const Planes& planes, int x, int y) const;
    int level_at(const Planes& planes, const Sample& sample) const;

    template <bool Smooth, bool Plain>
    void fill_rows(const Planes& planes, std::array<const ScreenPoint*, 3> corners);
    template <bool Smooth, bool Plain>
    void fill_span(const Planes& planes, int y, int left, int right);

    Frame& frame_;
    Fog fog_;
    int fog_rate_;
    Opacity opacity_ = Opacity::full;
    Brush brush_;
    std::array<Color, largest_frame_side> sky_rows_;
};

}  // namespace ws
