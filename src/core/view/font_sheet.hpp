#pragma once

#include "core/ui/font.hpp"

namespace ws {

/// The whole font as one white texture, so that a glyph is an image like any other.
class FontSheet {
public:
    FontSheet();
    FontSheet(const FontSheet&) = delete;
    FontSheet& operator=(const FontSheet&) = delete;

    const Texture& texture() const { return texture_; }
    static Rectangle texels_of(GlyphId glyph);

private:
    static constexpr int columns = 16;
    static constexpr int cell_width = 8;
    static constexpr int row_bytes = columns * cell_width / 2;

    std::array<Byte, 256 / columns * glyph_height * row_bytes> pixels_{};
    Texture texture_;
};

}  // namespace ws
