#include "ports/3ds/textures.hpp"

#include "core/package/ctr_texture.hpp"
#include "core/ui/font.hpp"
#include "ports/3ds/screens.hpp"

namespace ws::ctr {
namespace {

constexpr std::size_t memory_bytes = 4 << 20;
constexpr int smallest_side = 8;
constexpr int font_columns = 16;
constexpr Vec2 font_cell{8, 16};

template <typename Texel, typename Painter>
Sheet paint_sheet(Vec2 size, Sheet::Format format, Painter texel_at) {
    const std::span texels = take_linear_array<Texel>(size.x * size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            texels[tiled_place(x, size.y - 1 - y, size.x)] = static_cast<Texel>(texel_at(x, y));
    }
    hand_over(std::as_bytes(texels));
    return {physical_address(texels.data()), size, format};
}

int font_texel(int x, int y) {
    const int glyph = y / font_cell.y * font_columns + x / font_cell.x;
    const int last = static_cast<int>(glyph_for(0));  // The box that stands for all other characters.
    if (glyph > last || y % font_cell.y >= glyph_height) return 0;
    return (glyph_of(static_cast<GlyphId>(glyph)).rows[y % font_cell.y] >> x % font_cell.x & 1) * 0xffff;
}

Word hash_of(const Texture& texture) {
    Word hash = word_of(texture.width << 8 | texture.height << 1 | static_cast<int>(texture.has_clear));
    for (const std::span bytes :
         {std::as_bytes(std::span<const Color>(texture.palette)), std::as_bytes(texture.pixels)}) {
        for (const std::byte byte : bytes) hash = hash * 65599 + word_of(byte);
    }
    return hash;
}

/// As many as the GPU can take.
TextureLevels usable(TextureLevels levels) {
    std::size_t count = 1;
    while (count < levels.size() && std::min(levels[count].width, levels[count].height) >= smallest_side)
        ++count;
    return levels.first(count);
}

}  // namespace

Textures::Textures()
    : plain_(paint_sheet<Byte>({smallest_side, smallest_side}, Sheet::Format::luminance,
                               [](int /*x*/, int /*y*/) { return 255; })),
      font_(paint_sheet<std::uint16_t>({font_columns * font_cell.x, 256 / font_columns * font_cell.y},
                                       Sheet::Format::rgba5551, font_texel)),
      ramp_(paint_sheet<Byte>({ramp_steps, smallest_side}, Sheet::Format::luminance,
                              [](int x, int /*y*/) { return x; })),
      memory_(take_linear(memory_bytes)) {}

Rectangle Textures::texels_of(GlyphId glyph) {
    const int place = static_cast<int>(glyph);
    return {place % font_columns * font_cell.x, place / font_columns * font_cell.y, glyph_of(glyph).width,
            glyph_height};
}

void Textures::begin_frame() {
    if (std::exchange(is_stale_, false)) {
        copies_.fill({});
        count_ = 0;
        used_ = 0;
    }
    used_before_frame_ = used_;
    ++frame_;
}

void Textures::end_frame() const {
    hand_over(std::as_bytes(memory_.subspan(used_before_frame_, used_ - used_before_frame_)));
}

const Sheet& Textures::find(TextureLevels levels, bool stretched) {
    std::size_t place = word_of(levels.data()) / sizeof(Texture) % copies_.size();
    while (copies_[place].texture != nullptr &&
           (copies_[place].texture != levels.data() || copies_[place].stretched != stretched))
        place = (place + 1) % copies_.size();
    Copy& known = copies_[place];
    if (known.checked_in == frame_) return known.sheet;
    const Word hash = hash_of(levels[0]);
    if (known.texture == nullptr || known.hash != hash) {
        if (count_ == most_copies || used_ + 2 * texture_bytes(levels[0]) > memory_.size()) {
            is_stale_ = true;
            return plain_;
        }
        ++count_;
        known = {levels.data(), stretched, frame_, hash, copy(usable(levels), stretched)};
    }
    known.checked_in = frame_;
    return known.sheet;
}

Sheet Textures::copy(TextureLevels levels, bool stretched) {
    const Word address = physical_address(&memory_[used_]);
    for (const Texture& level : levels) {
        const Block into = memory_.subspan(used_, texture_bytes(level));
        if (stretched && level.native.size() == into.size()) {
            std::copy(level.native.begin(), level.native.end(), into.begin());
        } else {
            write_texture(level, stretched, into);
        }
        used_ += into.size();
    }
    return {address,
            {ds_side(levels[0].width), ds_side(levels[0].height)},
            levels[0].has_clear ? Sheet::Format::rgba5551 : Sheet::Format::rgb565,
            static_cast<int>(levels.size()) - 1};
}

}  // namespace ws::ctr
