#include "core/view/font_sheet.hpp"

#include "core/view/draw_list.hpp"

namespace ws {

FontSheet::FontSheet() {
    const int last = static_cast<int>(glyph_for(0));  // The box that stands for all other characters.
    for (int index = 0; index <= last; ++index) {
        const auto id = static_cast<GlyphId>(index);
        const Rectangle cell = texels_of(id);
        for (int y = 0; y < cell.height; ++y) {
            Byte* const row = &pixels_[(cell.y + y) * row_bytes + cell.x / 2];
            for (int x = 0; x < cell.width; ++x)
                row[x / 2] |= static_cast<Byte>((glyph_of(id).rows[y] >> x & 1) << (x % 2 * 4));
        }
    }
    const int height = (last / columns + 1) * glyph_height;
    texture_ = {
        columns * cell_width, height, true, {Color{}, white}, Bytes(pixels_).first(height * row_bytes)};
}

Rectangle FontSheet::texels_of(GlyphId glyph) {
    const int index = static_cast<int>(glyph);
    return {index % columns * cell_width, index / columns * glyph_height, glyph_of(glyph).width,
            glyph_height};
}

}  // namespace ws
