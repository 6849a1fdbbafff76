#include "ports/gx/picture/flat.hpp"

#include "ports/gx/picture/gpu.hpp"

namespace ws::gx {
namespace {

/// Where some texels start and end, of a whole side. A pixel shows the texel under its first corner, while
/// the hardware looks at its middle.
std::array<float, 2> stretch_of(int first, int texels, int pixels, int side) {
    const auto count = static_cast<float>(texels);
    const float start =
        static_cast<float>(first) - count / static_cast<float>(2 * std::max(pixels, 1)) + 1.0F / 64;
    return {start / static_cast<float>(side), (start + count) / static_cast<float>(side)};
}

void draw_command(const UiCommand& command, const FontSheet& font, TextureCache& textures) {
    const Rectangle area{command.x, command.y, command.width, command.height};
    const std::uint32_t color = packed(command.color, command.opacity);
    if (command.kind == UiCommand::Kind::rectangle) {
        textures.use({}, TextureCache::Fit::exact);
        return draw_quad(area, color);
    }
    const bool is_glyph = command.kind == UiCommand::Kind::glyph;
    const Texture& texture = is_glyph ? font.texture() : *command.texture;
    const auto [x, y, width, height] =
        is_glyph ? FontSheet::texels_of(command.glyph)
                 : Rectangle{command.texels[0], command.texels[1], command.texels[2], command.texels[3]};
    const auto [left, right] = stretch_of(x, width, area.width, texture.width);
    const auto [top, bottom] = stretch_of(y, height, area.height, texture.height);
    textures.use({&texture, 1}, TextureCache::Fit::exact);
    draw_quad(area, color, {left, top, right, bottom});
}

}  // namespace

void begin_flat(Vec2 size) {
    gpu::set_viewport(size.x, size.y);
    gpu::set_projection(gpu::Projection::parallel,
                        {2 / static_cast<float>(size.x), -1, -2 / static_cast<float>(size.y), 1, 0, -0.5F});
    gpu::set_floats(gpu::Transformer::position_matrix, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0});
    gpu::set(gpu::Painter::fog_kind, 0);
    gpu::set_depth(gpu::Depth::ignored);
    gpu::set_tint(packed(white, Opacity::full));
}

void draw_quad(const Rectangle& area, std::uint32_t color, const TexturePart& part) {
    const auto add_corner = [color](int x, int y, float u, float v) {
        gpu::put(static_cast<float>(x));
        gpu::put(static_cast<float>(y));
        gpu::put(color);
        gpu::put(u);
        gpu::put(v);
    };
    const auto [left, top, right, bottom] = part;
    gpu::begin(gpu::Shape::quads, gpu::Layout::flat, 4);
    add_corner(area.x, area.y, left, top);
    add_corner(area.x, area.y + area.height, left, bottom);
    add_corner(area.x + area.width, area.y + area.height, right, bottom);
    add_corner(area.x + area.width, area.y, right, top);
}

void draw_sky(const DrawList& list, Vec2 size, TextureCache& textures) {
    textures.use({}, TextureCache::Fit::exact);
    for (int row = 0; row < size.y; ++row)
        draw_quad({0, row, size.x, 1}, packed(sky_at_row(list, row, size.y), Opacity::full));
}

void draw_ui(const UiList& ui, const FontSheet& font, TextureCache& textures) {
    for (const UiCommand& command : ui) {
        if (command.shadowed) draw_command(shadow_of(command), font, textures);
        draw_command(command, font, textures);
    }
}

}  // namespace ws::gx
