#include "ports/gx/picture/texture_cache.hpp"

#include "core/package/gx_texture.hpp"
#include "ports/gx/picture/gpu.hpp"

namespace ws::gx {
namespace {

using gpu::Painter;

constexpr std::array<Byte, 1> one_texel{};
constexpr Texture blank{1, 1, false, {white}, one_texel};

alignas(cache_line_bytes) std::array<Byte, 512 * limits::kilobyte> memory;

// The GPU's own memory. Its first half caches texels; a palette, and half of each RGBA texel, go in the
// second.
constexpr std::uint32_t cache_of_32_kb = 3 << 15 | 3 << 18;
constexpr std::uint32_t second_cache = 0x400;
constexpr std::uint32_t second_half = 0x4000;
constexpr std::uint32_t palette_place = 0x200;

enum Sampling : std::uint32_t { clamped = 0, repeats = 1 | 1 << 2, nearest_level = 1 << 5 };
enum ImageFormat : std::uint32_t { rgba = 6, sixteen_colors = 8 };
enum PaletteFormat : std::uint32_t { rgb565 = 1, rgb5a3 = 2 };

/// FNV-1a. Smaller levels follow from the first.
std::uint64_t looks_of(TextureLevels levels) {
    const Texture& texture = levels[0];
    std::uint64_t hash =
        texture.width << 16 | texture.height << 8 | levels.size() << 1 | (texture.has_clear ? 1 : 0);
    const auto add = [&hash](std::uint32_t word) { hash = (hash ^ word) * 0x100'0000'01b3; };
    for (const Color color : texture.palette) add(color.r << 16 | color.g << 8 | color.b);
    for (const Byte texels : texture.pixels.first(texture.height * format::texture_row_bytes(texture.width)))
        add(texels);
    return hash;
}

void forget_texels() {
    gpu::set(Painter::indirect_mask, 0);
    gpu::set(Painter::forget_texels, 0x1000);
    gpu::set(Painter::forget_texels, 0x1100);
    gpu::set(Painter::indirect_mask, 0);
}

void set_image(std::uint32_t address, Vec2 size, ImageFormat format) {
    gpu::set(Painter::image, (size.x - 1) | (size.y - 1) << 10 | format << 20);
    gpu::set(Painter::even_cache, cache_of_32_kb);
    gpu::set(Painter::odd_cache, cache_of_32_kb | (format == rgba ? second_half : second_cache));
    gpu::set_address(Painter::image_address, address);
    gpu::set(Painter::texture_width, size.x - 1);
    gpu::set(Painter::texture_height, size.y - 1);
}

}  // namespace

void TextureCache::begin_picture() {
    for (Kept& kept : kept_) kept.seen_at = nullptr;
    in_use_ = nullptr;
    forget_texels();
}

TextureCache::Kept& TextureCache::add(TextureLevels levels, Fit fit) {
    const Texture& first = levels[0];
    const auto side = [fit](int own) { return fit == Fit::repeating ? repeating_side(own) : own; };
    std::size_t bytes = palette_bytes;
    for (const Texture& level : levels) bytes += tiles_bytes(side(level.width), side(level.height));
    if (kept_.full() || bytes > memory.size() - used_) {
        gpu::await_idle();
        forget_texels();
        kept_.clear();
        used_ = 0;
    }

    const Block room = Block(memory).subspan(std::exchange(used_, used_ + bytes), bytes);
    if (fit == Fit::repeating && first.native.size() == bytes) {
        std::copy(first.native.begin(), first.native.end(), room.begin());
    } else {
        write_palette(first, room);
        Block rest = room.subspan(palette_bytes);
        for (const Texture& level : levels) {
            write_tiles(level, side(level.width), side(level.height), rest);
            rest = rest.subspan(tiles_bytes(side(level.width), side(level.height)));
        }
    }
    return kept_.push_back({.fit = fit,
                            .size = {side(first.width), side(first.height)},
                            .address = hand_over(room.data(), bytes)});
}

const TextureCache::Kept& TextureCache::find(TextureLevels levels, Fit fit) {
    for (const Kept& kept : kept_) {
        if (kept.seen_at == levels.data() && kept.fit == fit) return kept;
    }
    const std::uint64_t looks = looks_of(levels);
    Kept* kept = std::find_if(kept_.begin(), kept_.end(),
                              [&](const Kept& each) { return each.looks == looks && each.fit == fit; });
    if (kept == kept_.end()) kept = &add(levels, fit);
    kept->looks = looks;
    kept->seen_at = levels.data();
    return *kept;
}

void TextureCache::use(TextureLevels levels, Fit fit) {
    if (levels.empty()) levels = {&blank, 1};
    if (levels.data() == in_use_ && fit == fit_in_use_) return;
    in_use_ = levels.data();
    fit_in_use_ = fit;

    const Kept& kept = find(levels, fit);
    gpu::set(Painter::indirect_mask, 0);
    gpu::set_address(Painter::palette_address, kept.address);
    gpu::set(Painter::load_palette, 1 << 10 | palette_place);
    gpu::set(Painter::indirect_mask, 0);
    gpu::set(Painter::palette, (levels[0].has_clear ? rgb5a3 : rgb565) << 10 | palette_place);
    gpu::set(Painter::sampling,
             (fit == Fit::repeating ? repeats : clamped) | (levels.size() > 1 ? nearest_level : clamped));
    gpu::set(Painter::level_range, static_cast<std::uint32_t>(levels.size() - 1) * 16 << 8);
    set_image(kept.address + std::uint32_t{palette_bytes}, kept.size, sixteen_colors);
}

void TextureCache::use_copy(std::uint32_t address, Vec2 size) {
    in_use_ = nullptr;
    forget_texels();
    gpu::set(Painter::sampling, clamped);
    gpu::set(Painter::level_range, 0);
    set_image(address, size, rgba);
}

}  // namespace ws::gx
