// The avatar's pictures. Each letter is a palette index in hexadecimal, with a dot for 0.

#include <string_view>

#include "core/view/texture_maker.hpp"
#include "core/view/textures.hpp"

namespace ws {
namespace {

template <int Width, int Height>
class Art {
public:
    constexpr explicit Art(const std::array<std::string_view, Height>& rows) {
        constexpr std::string_view digits = ".123456789abcdef";
        for (int texel = 0; texel < Width * Height; ++texel) {
            const std::size_t index = digits.find(rows[texel / Width][texel % Width]);
            bytes_[texel / 2] |= static_cast<Byte>(index << (texel % 2 * 4));
            has_clear_ = has_clear_ || index == 0;
        }
    }

    constexpr Texture texture(const Palette& palette) const {
        return {Width, Height, has_clear_, palette, bytes_};
    }

private:
    static_assert(Width % 2 == 0);
    std::array<Byte, Width * Height / 2> bytes_{};
    bool has_clear_ = false;
};

// From the usual distance a face is ten pixels wide, so it has no finer detail than that.
// clang-format off
constexpr Art<12, 10> open_face{{
    "............",
    "............",
    "............",
    "..21....21..",
    "..11....11..",
    "..11....11..",
    "..33....33..",
    "55........55",
    "....4..4....",
    ".....44.....",
}};

constexpr Art<12, 10> blinking_face{{
    "............",
    "............",
    "............",
    "............",
    "............",
    "............",
    ".111....111.",
    "55........55",
    "....4..4....",
    ".....44.....",
}};

constexpr Art<32, 16> coat{{
    "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb",
    "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb",
    "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb",
    "fbccccccccccccbff9bbbbb99bbbbb9f",
    "fbccccccccccccbfff9bbb9999bbb9ff",
    "ff9cccccccccc9fffff999faaf999fff",
    "fff99cccccc99ffffffffffaafffffff",
    "fffff999999ffffffffff22aafffffff",
    "fffffffffffffffffffff22aafffffff",
    "fffffffffffffffffffffffaafffffff",
    "fffffffffffffffffffff22aafffffff",
    "fffffffffffffffffffff22aafffffff",
    "ffffffffffffffffff999ffaaff999ff",
    "ffffffffffffffffffcccffaaffcccff",
    "aaaaaaaaaaaaaaaaaaaaaaa88aaaaaaa",
    "aaaaaaaaaaaaaaaaaaaaaaa88aaaaaaa",
}};

constexpr Art<16, 16> hair{{
    "cccccccccccccccc",
    "cccccccccccccccc",
    "cccccccccccccbcc",
    "cfcccfcccc.bb.bc",
    "ffcfffcfb......b",
    "ffffffff........",
    "cffcffdf........",
    "cdccdccd........",
    "cccccccc........",
    "cccccccc........",
    "ccccbccc........",
    "bcccbccc........",
    "bcccbccc........",
    "accbabcc........",
    "aacaaaca........",
    "9aa999aa........",
}};
// clang-format on

constexpr Palette face_palette{
    {{}, {40, 28, 48}, {236, 240, 255}, {64, 60, 112}, {150, 48, 52}, {255, 150, 132}}};

constexpr Texture open_picture = open_face.texture(face_palette);
constexpr Texture blinking_picture = blinking_face.texture(face_palette);
constexpr Texture coat_picture = coat.texture(ramp_from({56, 52, 76}));
constexpr Texture hair_picture = hair.texture(ramp_from({120, 88, 84}));

}  // namespace

TextureLevels coat_texture() {
    return {&coat_picture, 1};
}

TextureLevels hair_texture() {
    return {&hair_picture, 1};
}

const Texture& default_face(bool blinking) {
    return blinking ? blinking_picture : open_picture;
}

}  // namespace ws
