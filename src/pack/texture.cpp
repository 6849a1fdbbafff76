#include "pack/texture.hpp"

#include <algorithm>

#include "core/package/format.hpp"

namespace ws {
namespace {

/// In the order of first use, so that the blob depends on the picture and not on how it was saved.
std::vector<Color> opaque_colors(const Picture& picture) {
    std::vector<Color> colors;
    for (const Pixel& pixel : picture.pixels) {
        if (!is_clear(pixel) && std::find(colors.begin(), colors.end(), pixel.color) == colors.end()) {
            colors.push_back(pixel.color);
        }
    }
    return colors;
}

}  // namespace

std::optional<std::vector<Byte>> build_texture(const Picture& picture, std::string_view place,
                                               Reporter& reporter) {
    const std::vector<Color> colors = opaque_colors(picture);
    const bool has_clear = std::any_of(picture.pixels.begin(), picture.pixels.end(), is_clear);
    const int first_opaque = has_clear ? 1 : 0;
    if (first_opaque + colors.size() > limits::texture_colors) {
        reporter.error(ProblemId::bad_texture, place,
                       {"has ", colors.size(), has_clear ? " colours and transparency" : " colours",
                        ", and the limit is ", limits::texture_colors, " colours, or ",
                        limits::texture_colors - 1, " + 1 clear; reduce them, or let 'ws64 import' do so"});
        return std::nullopt;
    }
    if (std::any_of(picture.pixels.begin(), picture.pixels.end(),
                    [](const Pixel& pixel) { return pixel.alpha != 0 && pixel.alpha != 255; })) {
        reporter.warning(
            ProblemId::bad_texture, place,
            {"has partly transparent pixels; each is drawn clear or opaque, whichever is nearer"});
    }

    std::array<Color, limits::texture_colors> palette{};
    std::copy(colors.begin(), colors.end(), palette.begin() + first_opaque);
    std::vector<Byte> blob{static_cast<Byte>(picture.width), static_cast<Byte>(picture.height),
                           static_cast<Byte>(has_clear)};
    for (const Color color : palette) blob.insert(blob.end(), {color.r, color.g, color.b});
    for (std::size_t index = 0; index < picture.pixels.size(); ++index) {
        const Pixel& pixel = picture.pixels[index];
        const auto number =
            is_clear(pixel)
                ? 0
                : first_opaque + (std::find(colors.begin(), colors.end(), pixel.color) - colors.begin());
        if (index % picture.width % 2 == 0) {
            blob.push_back(static_cast<Byte>(number));
        } else {
            blob.back() |= static_cast<Byte>(number << 4);
        }
    }
    return blob;
}

bool is_cut_out(Bytes blob) {
    return blob[2] != 0;
}

}  // namespace ws
