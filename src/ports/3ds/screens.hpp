#pragma once
// The two screens and the GPU's queue, which belong to the system's gsp::Gpu.
//
// The panels are mounted sideways: a row of a frame is a column of the screen, from the bottom up.

#include "core/ui/ui_list.hpp"
#include "ports/3ds/kernel.hpp"

namespace ws::ctr {

inline constexpr Vec2 upper_size{400, 240};
inline constexpr Vec2 lower_size{320, 240};

struct Pixel {
    Byte blue = 0;
    Byte green = 0;
    Byte red = 0;
};
inline constexpr Word pixel_format = 1;

/// Where the GPU draws, from the start of video memory. Each has a bank to itself.
inline constexpr Word color_buffer = 0;
inline constexpr Word depth_buffer = 0x300000;

void start_screens();
void stop_screens();

/// False before the start, and while another program has them.
bool has_screens();

// Around a visit to another program, in this order.

void save_screens();
void give_up_screens();
void take_back_screens();

/// After sleep.
void light_screens();

/// All linear memory goes through this before the GPU or a screen reads it, and before we read what they
/// wrote.
void hand_over(std::span<const std::byte> linear);

/// The GPU starts on a picture. It reads the commands, and what they point at, until `show_picture` returns.
void start_picture(std::span<const Word> commands);

/// Waits for any picture that was started, which the next vertical blank then shows.
void show_picture();
void await_blank();

/// It takes rectangles and glyphs, and all are opaque.
void paint_below(const UiList& list);

std::span<const Pixel> upper_frame();
std::span<const Pixel> lower_frame();

}  // namespace ws::ctr
