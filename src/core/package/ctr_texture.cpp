#include "core/package/ctr_texture.hpp"

namespace ws::ctr {
namespace {

int texel_of(const Texture& texture, int index) {
    const Color color = texture.palette[index];
    const int red = color.r >> 3 << 11;
    if (!texture.has_clear) return red | color.g >> 2 << 5 | color.b >> 3;
    return red | color.g >> 3 << 6 | color.b >> 3 << 1 | (index != 0 ? 1 : 0);
}

}  // namespace

void write_texture(const Texture& texture, bool stretched, Block into) {
    const int width = ds_side(texture.width);
    const int height = ds_side(texture.height);
    const auto source = [stretched](int place, int side, int length) {
        return stretched ? (2 * place + 1) * length >> std::countr_zero(2U * side)
                         : std::min(place, length - 1);
    };
    for (int y = 0; y < height; ++y) {
        const Bytes row =
            texture.pixels.subspan(source(y, height, texture.height) * ((texture.width + 1) / 2));
        for (int x = 0; x < width; ++x) {
            const int column = source(x, width, texture.width);
            const int texel = texel_of(texture, row[column / 2] >> column % 2 * 4 & 15);
            const int place = 2 * tiled_place(x, height - 1 - y, width);
            into[place] = static_cast<Byte>(texel);
            into[place + 1] = static_cast<Byte>(texel >> 8);
        }
    }
}

}  // namespace ws::ctr
