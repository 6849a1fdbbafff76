#pragma once
// The television's signal, and the two frames that it is made from. It is interlaced, since every television
// takes that, but both fields show every line: so there are 240 or 288 of them, 60 or 50 times a second.

#include "ports/gx/hardware.hpp"

namespace ws::gx {

inline constexpr int frame_width = 640;
inline constexpr int tallest_frame = 288;

/// Each word is two pixels, which have a brightness each and share their hue.
using Frame = std::array<std::uint32_t, frame_width / 2 * tallest_frame>;

std::uint32_t pixel_pair(Color color);

/// It keeps the television standard that the loader has set.
void start_video();
int frame_height();

/// Whether the hidden frame may be drawn in.
bool is_frame_free();

/// Returns the hidden frame's address. It is shown from the first field after the GPU has said that it is
/// done.
std::uint32_t take_frame();

void on_video_interrupt();

/// For the last screen: a frame that is shown, and that the GPU is not drawing in.
Frame& seize_screen();

}  // namespace ws::gx
