#include "ports/ds/lower_screen.hpp"

#include "core/ui/font.hpp"
#include "core/ui/theme.hpp"
#include "ports/ds/video.hpp"

namespace ws::ds {
namespace {

constexpr Register32 lower_display{0x04001000};
constexpr std::uint32_t show_bitmap_layer = 1 << 16 | 1 << 11 | 5;
constexpr Register16 bitmap_control{0x0400100e};
constexpr std::uint32_t direct_color_256_wide = 0x4084;
constexpr Register32 bitmap_matrix{0x04001030};
constexpr std::uint8_t bank_for_lower_screen = 0x84;
constexpr Register16 pixels{0x06200000};
constexpr int margin = 16;

std::uint16_t opaque(Color color) {
    return static_cast<std::uint16_t>(0x8000 | packed(color));
}

/// The font has only these, so any other byte is a box.
void write_line(int y, std::string_view line, Color color) {
    int left = margin;
    for (const char letter : line) {
        const Glyph& glyph = glyph_of(glyph_for(static_cast<Byte>(letter)));
        for (int row = 0; row < glyph_height; ++row) {
            for (int x = 0; x < glyph.width; ++x) {
                if ((glyph.rows[row] >> x & 1) != 0)
                    pixels[(y + row) * screen_width + left + x] = opaque(color);
            }
        }
        left += glyph.width + 1;
    }
}

}  // namespace

void show_below(std::string_view title, std::string_view text) {
    power.write(all_powered_with_3d_on_top);
    bank_use[2] = bank_for_lower_screen;
    lower_display.write(show_bitmap_layer);
    bitmap_control.write(direct_color_256_wide);
    bitmap_matrix[0] = 0x100;
    bitmap_matrix[1] = 0x100 << 16;
    for (int index = 0; index < screen_width * screen_height; ++index) pixels[index] = opaque(theme::night);

    write_line(margin, title, theme::amber);
    for (int y = margin + 2 * line_height; !text.empty() && y < screen_height - line_height;
         y += line_height + 3)
        write_line(y, take_line(text, screen_width - 2 * margin), theme::ink);
}

}  // namespace ws::ds
