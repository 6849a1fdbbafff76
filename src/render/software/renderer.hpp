#pragma once
// The reference picture. It uses only integers, so every machine draws the same pixels.

#include "core/view/draw_list.hpp"

namespace ws {

/// The reciprocal of a distance: larger is nearer.
using Depth = std::uint32_t;

inline constexpr int largest_frame_side = 2048;

/// Both spans hold `width * height` values, in rows from the top.
struct Frame {
    std::span<std::uint32_t> pixels;  ///< 0xRRGGBB.
    std::span<Depth> depth;
    int width = 0;
    int height = 0;
};

/// Paints every pixel: the sky, the items, then the UI. Neither side of the frame is over
/// `largest_frame_side`.
void render(const DrawList& list, const UiList& ui, Frame& frame);

}  // namespace ws
