// The avatar's pictures, 16 texels square. Each letter is a palette index in hexadecimal.

#include <string_view>

#include "core/view/texture_maker.hpp"
#include "core/view/textures.hpp"

namespace ws {
namespace {

constexpr int side = 16;
using Art = std::array<std::string_view, side>;

constexpr std::array<Byte, side * side / 2> packed(const Art& art) {
    constexpr std::string_view digits = ".123456789abcdef";
    std::array<Byte, side * side / 2> bytes{};
    for (int texel = 0; texel < side * side; ++texel) {
        bytes[texel / 2] |=
            static_cast<Byte>(digits.find(art[texel / side][texel % side]) << (texel % 2 * 4));
    }
    return bytes;
}

// clang-format off
constexpr auto open_face = packed({
    "................",
    "................",
    "................",
    "................",
    "..11........11..",
    ".1221......1221.",
    ".1221......1221.",
    ".1111......1111.",
    ".1111......1111.",
    ".1331......1331.",
    "..11........11..",
    "................",
    "55...4....4...55",
    "55...444444...55",
    "......4664......",
    ".......44.......",
});

constexpr auto blinking_face = packed({
    "................",
    "................",
    "................",
    "................",
    "................",
    "................",
    "................",
    "..11........11..",
    ".1111......1111.",
    ".1..1......1..1.",
    "................",
    "................",
    "55...4....4...55",
    "55...444444...55",
    "......4664......",
    ".......44.......",
});

constexpr auto coat = packed({
    "9999999999999999",
    "9999999999999999",
    "9cffffffffffffc9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "9ffffffffffffff9",
    "8888888888888888",
    "8888888888888888",
});
// clang-format on

constexpr Palette face_palette{
    {{}, {40, 28, 48}, white, {84, 92, 168}, {128, 40, 48}, {255, 140, 128}, {250, 112, 116}}};

constexpr Texture open_texture{side, side, true, face_palette, open_face};
constexpr Texture blinking_texture{side, side, true, face_palette, blinking_face};
constexpr Texture coat_picture{side, side, false, ramp_from({64, 64, 88}), coat};

}  // namespace

TextureLevels coat_texture() {
    return {&coat_picture, 1};
}

const Texture& default_face(bool blinking) {
    return blinking ? blinking_texture : open_texture;
}

}  // namespace ws
