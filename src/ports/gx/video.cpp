#include "ports/gx/video.hpp"

namespace ws::gx {
namespace {

constexpr Register16 vertical_timing{0x0c00'2000};
constexpr Register16 display_control{0x0c00'2002};
constexpr std::uint32_t enabled = 1 << 0;
constexpr std::uint32_t resetting = 1 << 1;
constexpr int standard_shift = 8;
constexpr Register32 burst_timing{0x0c00'2004};
constexpr Register32 blank_timing{0x0c00'2008};
constexpr Register32 odd_blanks{0x0c00'200c};
constexpr Register32 even_blanks{0x0c00'2010};
constexpr Register32 odd_burst_gaps{0x0c00'2014};
constexpr Register32 even_burst_gaps{0x0c00'2018};
constexpr std::array<Register32, 2> field_addresses{{{0x0c00'201c}, {0x0c00'2024}}};
constexpr std::uint32_t in_cache_lines = 1 << 28;
constexpr std::array<Register32, 4> line_interrupts{
    {{0x0c00'2030}, {0x0c00'2034}, {0x0c00'2038}, {0x0c00'203c}}};
constexpr std::uint32_t line_wanted = 1 << 28;
constexpr std::uint32_t line_reached = 1U << 31;
constexpr Register16 line_lengths{0x0c00'2048};
constexpr Register16 stretch{0x0c00'204a};
constexpr std::uint32_t unstretched = 0x100;
constexpr Register16 double_clock{0x0c00'206c};

/// A stretch of lines that have no colour burst.
constexpr std::uint32_t gap(std::uint32_t start, std::uint32_t end) {
    return end << 5 | start;
}

/// Places along a line are in pixels, and blanks above and below the picture in half lines.
struct Standard {
    int picture_lines, equalising_pulses, half_lines, half_line;
    int sync_width, burst_start, burst_end, blank_end, blank_start;
    int blank_above, blank_below;  ///< Of the odd field. The even one has one more above, and one less below.
    std::array<std::uint32_t, 4> burst_gaps;
};

/// NTSC, which PAL at 60 Hz follows too; PAL; and Brazil's PAL-M.
constexpr std::array<Standard, 3> standards{{
    {240,
     6,
     525,
     429,
     64,
     71,
     105,
     162,
     373,
     24,
     3,
     {gap(12, 520), gap(13, 519), gap(12, 520), gap(13, 519)}},
    {288,
     5,
     625,
     432,
     64,
     75,
     106,
     172,
     380,
     33,
     1,
     {gap(13, 619), gap(12, 618), gap(11, 617), gap(10, 620)}},
    {240,
     6,
     525,
     429,
     64,
     78,
     112,
     162,
     373,
     24,
     3,
     {gap(16, 518), gap(15, 517), gap(14, 516), gap(13, 519)}},
}};

alignas(cache_line_bytes) std::array<Frame, 2> frames;
std::size_t standard = 0;
volatile std::size_t shown = 0;
volatile bool is_drawing = false;

void show_frame() {
    for (const Register32& field : field_addresses)
        field.write(in_cache_lines | physical(frames[shown].data()) / std::uint32_t{cache_line_bytes});
}

void set_timing(const Standard& its) {
    vertical_timing.write(its.picture_lines << 4 | its.equalising_pulses);
    burst_timing.write(its.burst_start << 24 | its.burst_end << 16 | its.half_line);
    blank_timing.write(its.blank_start << 17 | its.blank_end << 7 | its.sync_width);
    odd_blanks.write(its.blank_below << 16 | its.blank_above);
    even_blanks.write((its.blank_below - 1) << 16 | (its.blank_above + 1));
    odd_burst_gaps.write(its.burst_gaps[2] << 16 | its.burst_gaps[0]);
    even_burst_gaps.write(its.burst_gaps[3] << 16 | its.burst_gaps[1]);
    for (const Register32& line : line_interrupts) line.write(0);
    line_interrupts[0].write(line_wanted | (its.half_lines / 2 + 1) << 16 | (its.half_line + 1));
    line_interrupts[1].write(line_wanted | 1 << 16 | 1);
}

}  // namespace

std::uint32_t pixel_pair(Color color) {
    const auto [r, g, b] = color;
    const std::uint32_t brightness = 16 + (66 * r + 129 * g + 25 * b + 128) / 256;
    const std::uint32_t blueness = (128 * 256 - 38 * r - 74 * g + 112 * b + 128) / 256;
    const std::uint32_t redness = (128 * 256 + 112 * r - 94 * g - 18 * b + 128) / 256;
    return brightness << 24 | blueness << 16 | brightness << 8 | redness;
}

void start_video() {
    standard = (display_control.read() >> standard_shift & 3) % standards.size();
    for (Frame& frame : frames) {
        frame.fill(pixel_pair({}));
        hand_over(frame);
    }
    display_control.write(resetting);
    pause(20);
    display_control.write(0);
    set_timing(standards[standard]);
    constexpr std::uint32_t reads_per_line = frame_width * 2 / cache_line_bytes;
    line_lengths.write(reads_per_line << 8 | reads_per_line);
    stretch.write(unstretched);
    double_clock.write(0);
    show_frame();
    display_control.write(static_cast<std::uint32_t>(standard) << standard_shift | enabled);
}

int frame_height() {
    return standards[standard].picture_lines;
}

bool is_frame_free() {
    return !is_drawing;
}

std::uint32_t take_frame() {
    is_drawing = true;
    return physical(frames[1 - shown].data());
}

void on_video_interrupt() {
    for (const Register32& line : line_interrupts) line.write(line.read() & ~line_reached);
    if (!is_drawing || !interrupts_raised.has(drawn_interrupt)) return;
    shown = 1 - shown;
    show_frame();
    is_drawing = false;
}

Frame& seize_screen() {
    return frames[shown];
}

}  // namespace ws::gx
