#pragma once
// What a console shows when it cannot go on. The processor draws it alone, since the other chips may be what
// went wrong.

#include "core/base/text.hpp"
#include "core/ui/font.hpp"
#include "core/ui/theme.hpp"

namespace ws {

inline Text<8> hexadecimal(std::uint32_t number) {
    std::array<char, 8> digits{};
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, number >>= 4)
        *digit = "0123456789abcdef"[number & 15];
    return {std::string_view(digits.data(), digits.size())};
}

/// Calls `plot(x, y, color)` for each pixel of the letters, on a screen of 320 by 240 in `theme::night`.
template <typename Plot>
void write_last_screen(std::string_view title, std::string_view text, Plot plot) {
    constexpr Vec2 size{320, 240};
    constexpr int margin = 32;  // A television hides the edges.
    const auto write_line = [&plot](int y, std::string_view line, Color color) {
        int left = margin;
        for (const char letter : line) {
            const Glyph& glyph = glyph_of(glyph_for(static_cast<Byte>(letter)));
            for (int row = 0; row < glyph_height; ++row) {
                for (int x = 0; x < glyph.width; ++x) {
                    if ((glyph.rows[row] >> x & 1) != 0) plot(left + x, y + row, color);
                }
            }
            left += glyph.width + 1;
        }
    };
    write_line(margin, title, theme::amber);
    for (int y = margin + 2 * line_height; !text.empty() && y < size.y - margin; y += line_height + 3)
        write_line(y, take_line(text, size.x - 2 * margin), theme::ink);
}

}  // namespace ws
