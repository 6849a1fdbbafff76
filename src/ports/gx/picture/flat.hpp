#pragma once
// What is drawn in the screen's own pixels, with no depth and no fog.

#include "core/view/font_sheet.hpp"
#include "ports/gx/picture/texture_cache.hpp"

namespace ws::gx {

constexpr std::uint32_t packed(Color color, Opacity opacity) {
    return std::uint32_t{color.r} << 24 | color.g << 16 | color.b << 8 |
           (static_cast<int>(opacity) * 255 + 2) / 4;
}

/// Its left, top, right and bottom, where the whole texture is 1 by 1.
using TexturePart = std::array<float, 4>;

/// Before the others, for a picture of this size.
void begin_flat(Vec2 size);

void draw_quad(const Rectangle& area, std::uint32_t color, const TexturePart& part = {});
void draw_sky(const DrawList& list, Vec2 size, TextureCache& textures);
void draw_ui(const UiList& ui, const FontSheet& font, TextureCache& textures);

}  // namespace ws::gx
