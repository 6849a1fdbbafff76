#include "ports/ds/lower_screen.hpp"

#include "core/ui/font.hpp"
#include "ports/ds/video.hpp"

namespace ws::ds {
namespace {

constexpr Register32 lower_display{0x04001000};
constexpr std::uint32_t show_bitmap_layer = 1 << 16 | 1 << 11 | 5;
constexpr Register16 bitmap_control{0x0400100e};
constexpr std::uint32_t direct_color_256_wide = 0x4084;
constexpr Register32 bitmap_matrix{0x04001030};  ///< Then its origin.
constexpr Register16 color_effects{0x04001050};
constexpr Register16 brightness{0x0400106c};
constexpr std::uint8_t bank_for_lower_screen = 0x84;
constexpr Register16 pixels{0x06200000};
constexpr Register32 pixel_pairs{pixels.address};

/// A loader may have left any of these set.
void switch_on() {
    power.write(all_powered_with_3d_on_top);
    bank_use[2] = bank_for_lower_screen;
    bitmap_control.write(direct_color_256_wide);
    bitmap_matrix[0] = 0x100;
    bitmap_matrix[1] = 0x100 << 16;
    bitmap_matrix[2] = 0;
    bitmap_matrix[3] = 0;
    color_effects.write(0);
    brightness.write(0);
    lower_display.write(show_bitmap_layer);
}

void fill(const UiCommand& area, std::uint16_t color) {
    const int left = std::max<int>(area.x, 0);
    const int right = std::min(area.x + area.width, screen_width);
    const int bottom = std::min(area.y + area.height, screen_height);
    for (int y = std::max<int>(area.y, 0); y < bottom && left < right; ++y) {
        const int row = y * screen_width;
        pixels[row + left] = color;
        pixels[row + right - 1] = color;
#pragma GCC unroll 8
        for (int pair = (row + left + 1) / 2; pair < (row + right) / 2; ++pair)
            pixel_pairs[pair] = color * 0x10001U;
    }
}

void stamp(const UiCommand& command, std::uint16_t color) {
    const Glyph& glyph = glyph_of(command.glyph);
    for (int row = 0; row < glyph_height; ++row) {
        Vec2 pixel{command.x, command.y + row};
        for (unsigned bits = glyph.rows[row]; bits != 0; bits >>= 1, ++pixel.x) {
            if ((bits & 1) != 0 && contains({0, 0, screen_width, screen_height}, pixel))
                pixels[pixel.y * screen_width + pixel.x] = color;
        }
    }
}

}  // namespace

void paint_below(const UiList& list) {
    constexpr std::uint32_t opaque = 0x8000;
    for (const UiCommand& command : list) {
        const auto color = static_cast<std::uint16_t>(opaque | packed(command.color));
        command.kind == UiCommand::Kind::glyph ? stamp(command, color) : fill(command, color);
    }
}

void show_notice(UiList& list, std::string_view heading, Color color, std::string_view text) {
    switch_on();
    list.clear();
    draw_notice(list, lower_size, heading, color, text);
    paint_below(list);
}

}  // namespace ws::ds
