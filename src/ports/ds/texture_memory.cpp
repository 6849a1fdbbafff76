#include "ports/ds/texture_memory.hpp"

#include <bit>

#include "ports/ds/video.hpp"

namespace ws::ds {
namespace {

constexpr Register32 texture_format{0x040004a8};
constexpr std::uint32_t repeats = 3 << 16;
constexpr std::uint32_t sixteen_colors = 3 << 26;
constexpr std::uint32_t color_0_is_clear = 1 << 29;
constexpr Register32 palette_place{0x040004ac};  ///< In steps of 8 colours.

// Banks A and B hold pixels, and E palettes.
constexpr int pixel_bytes = 256 * 1024;
constexpr Register32 pixels{0x06800000};
constexpr Register16 palettes{0x06880000};
constexpr std::uint8_t bank_for_3d = 0x83;
constexpr std::uint8_t second_slot = 1 << 3;

int side_for(int side) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(side, 8))));
}

std::uint32_t size_code(int side) {
    return std::countr_zero(static_cast<unsigned>(side)) - 3;
}

void write_glyph(const Glyph& glyph, int word, int color) {
    palettes[color + 1] = static_cast<std::uint16_t>(packed({255, 255, 255}));
    for (int y = 0; y < TextureMemory::glyph_sides.height; ++y) {
        std::uint32_t row = 0;
        for (int x = 0; x < glyph.width && y < glyph_height; ++x) row |= (glyph.rows[y] >> x & 1U) << 4 * x;
        pixels[word++] = row;
    }
}

void write_texture(const Texture& texture, TextureMemory::Sides sides, bool stretches, int word, int color) {
    for (const Color each : texture.palette) palettes[color++] = static_cast<std::uint16_t>(packed(each));
    const auto source_of = [stretches](int texel, int own_side, int side) {
        return stretches && own_side != side ? (2 * texel + 1) * own_side / (2 * side)
                                             : std::min(texel, own_side - 1);
    };
    const int row_bytes = (texture.width + 1) / 2;
    for (int y = 0; y < sides.height; ++y) {
        const Byte* row = &texture.pixels[source_of(y, texture.height, sides.height) * row_bytes];
        std::uint32_t eight = 0;
        for (int x = 0; x < sides.width; ++x) {
            const int from = source_of(x, texture.width, sides.width);
            eight = eight >> 4 | static_cast<std::uint32_t>(row[from / 2] >> from % 2 * 4) << 28;
            if (x % 8 == 7) pixels[word++] = eight;
        }
    }
}

}  // namespace

void TextureMemory::forget() {
    places_.clear();
    by_address_.fill(0);
    uploaded_ = bytes_used_ = 0;
    overflowed_ = false;
}

void TextureMemory::use(Place wanted, bool has_clear) {
    const auto is_wanted = [&](const Place& place) {
        return place.source == wanted.source && place.fit == wanted.fit;
    };
    std::size_t probe = reinterpret_cast<std::uintptr_t>(wanted.source) / 2 % by_address_.size();
    while (by_address_[probe] != 0 && !is_wanted(places_[by_address_[probe] - 1]))
        probe = (probe + 1) % by_address_.size();
    if (by_address_[probe] == 0) {
        const int bytes = wanted.sides.width * wanted.sides.height / 2;
        if (places_.full() || bytes_used_ + bytes > pixel_bytes) {
            overflowed_ = true;
            return texture_format.write(0);
        }
        wanted.offset = bytes_used_;
        wanted.format = bytes_used_ / 8 | repeats | sixteen_colors | (has_clear ? color_0_is_clear : 0) |
                        size_code(wanted.sides.width) << 20 | size_code(wanted.sides.height) << 23;
        bytes_used_ += bytes;
        places_.push_back(wanted);
        by_address_[probe] = static_cast<std::uint16_t>(places_.size());
    }
    const int number = by_address_[probe] - 1;
    texture_format.write(places_[number].format);
    palette_place.write(2 * number);
}

TextureMemory::Sides TextureMemory::use(const Texture* texture, Fit fit) {
    if (texture == nullptr) {
        texture_format.write(0);
        return {};
    }
    const Sides sides{side_for(texture->width), side_for(texture->height)};
    use({texture, fit, sides}, texture->has_clear);
    return sides;
}

void TextureMemory::use(const Glyph& glyph) {
    use({&glyph, Fit::glyph, glyph_sides}, true);
}

void TextureMemory::upload() {
    if (uploaded_ < places_.size()) {
        bank_use[0] = bank_for_cpu;
        bank_use[1] = bank_for_cpu;
        bank_use[4] = bank_for_cpu;
    }
    for (; uploaded_ < places_.size(); ++uploaded_) {
        const Place& place = places_[uploaded_];
        const int color = uploaded_ * limits::texture_colors;
        if (place.fit == Fit::glyph) {
            write_glyph(*static_cast<const Glyph*>(place.source), place.offset / 4, color);
        } else {
            write_texture(*static_cast<const Texture*>(place.source), place.sides,
                          place.fit == Fit::stretched, place.offset / 4, color);
        }
    }
    bank_use[0] = bank_for_3d;
    bank_use[1] = bank_for_3d | second_slot;
    bank_use[4] = bank_for_3d;
    // The next picture starts afresh, with only what it uses itself.
    if (overflowed_) forget();
}

}  // namespace ws::ds
