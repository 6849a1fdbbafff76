#pragma once
// The GPU's stream of commands, and the registers that they set.

#include <bit>

#include "ports/gx/hardware.hpp"

namespace ws::gx::gpu {

/// Those of the stage that reads vertices.
enum class Reader : Byte {
    counters = 0x20,
    matrices = 0x30,
    attributes = 0x50,
    texture_attributes = 0x60,
    formats = 0x70,  ///< One for each `Layout`, like the next two.
    more_formats = 0x80,
    last_formats = 0x90,
};

/// Those of the stage that transforms them.
enum class Transformer : std::uint16_t {
    position_matrix = 0x0000,
    texture_matrix = 0x00f0,
    mended_errors = 0x1000,
    clipping_off = 0x1005,
    counters = 0x1006,
    inputs = 0x1008,
    color_count = 0x1009,
    color_source = 0x100e,
    alpha_source = 0x1010,
    second_texture_matrices = 0x1012,
    matrices = 0x1018,
    viewport = 0x101a,
    projection = 0x1020,
    coordinate_count = 0x103f,
    coordinate_source = 0x1040,
};

/// Those of the stages that make pixels.
enum class Painter : Byte {
    mode = 0x00,
    sample_places = 0x01,  ///< Four of them.
    indirect_mask = 0x0f,  ///< Writing it also waits for the texture unit.
    indirection = 0x10,
    second_indirection = 0x11,
    scissor_start = 0x20,
    scissor_end = 0x21,
    line_widths = 0x22,
    setup_counters = 0x23,
    raster_counters = 0x24,
    stage_inputs = 0x28,
    texture_width = 0x30,
    texture_height = 0x31,
    depth = 0x40,
    blending = 0x41,
    fixed_alpha = 0x42,
    pixel_format = 0x43,
    fields = 0x44,
    finish = 0x45,
    pixel_refresh = 0x46,
    copy_corner = 0x49,
    copy_size = 0x4a,
    copy_address = 0x4b,
    copy_stride = 0x4d,
    copy_stretch = 0x4e,
    clear_red = 0x4f,
    clear_green_blue = 0x50,
    clear_depth = 0x51,
    copy = 0x52,
    upper_filter = 0x53,
    lower_filter = 0x54,
    mended_errors = 0x58,
    scissor_offset = 0x59,
    palette_address = 0x64,
    load_palette = 0x65,
    forget_texels = 0x66,
    texture_counters = 0x67,
    field_mode = 0x68,
    texture_refresh = 0x69,
    sampling = 0x80,
    level_range = 0x84,
    image = 0x88,
    even_cache = 0x8c,
    odd_cache = 0x90,
    image_address = 0x94,
    palette = 0x98,
    color_formula = 0xc0,
    alpha_formula = 0xc1,
    second_color_formula = 0xc2,
    second_alpha_formula = 0xc3,
    tint_red_alpha = 0xe2,
    tint_blue_green = 0xe3,
    fog_range = 0xe8,
    fog_scale = 0xee,
    fog_mantissa = 0xef,
    fog_shift = 0xf0,
    fog_kind = 0xf1,
    fog_color = 0xf2,
    alpha_test = 0xf3,
    depth_texture = 0xf5,
    red_green_sources = 0xf6,
    blue_alpha_sources = 0xf7,
};

/// A vertex is a place, a colour with alpha, and a place in the texture.
enum class Layout : Byte {
    mesh,  ///< As `Vertex` has them.
    flat,  ///< x, y, u and v as floats.
};

enum class Shape : Byte { quads = 0x80, triangles = 0x90 };

inline constexpr std::uintptr_t pipe = 0x0c00'8000;

template <typename Value>
void put(Value value) {
    *at_address<volatile Value>(pipe, uncached_window) = value;
}

inline void set(Reader place, std::uint32_t value, Layout layout = {}) {
    put<Byte>(0x08);
    put(static_cast<Byte>(static_cast<Byte>(place) + static_cast<Byte>(layout)));
    put(value);
}

inline void set(Painter place, std::uint32_t value) {
    put<Byte>(0x61);
    put(static_cast<std::uint32_t>(place) << 24 | value);
}

inline void begin_values(Transformer first, std::size_t count) {
    put<Byte>(0x10);
    put(static_cast<std::uint32_t>(count - 1) << 16 | static_cast<std::uint32_t>(first));
}

inline void set(Transformer place, std::uint32_t value) {
    begin_values(place, 1);
    put(value);
}

inline void set_floats(Transformer first, std::initializer_list<float> values) {
    begin_values(first, values.size());
    for (const float value : values) put(value);
}

enum class Projection : Byte { perspective, parallel };

/// Each of x, y and z has a scale and then an offset.
inline void set_projection(Projection kind, const std::array<float, 6>& terms) {
    begin_values(Transformer::projection, terms.size() + 1);
    for (const float term : terms) put(term);
    put(static_cast<std::uint32_t>(kind));
}

inline void begin(Shape shape, Layout layout, std::size_t vertices) {
    put(static_cast<Byte>(static_cast<Byte>(shape) | static_cast<Byte>(layout)));
    put(static_cast<std::uint16_t>(vertices));
}

/// The GPU fetches the list later, so it has to stay as it is until the picture is done.
inline void call(Bytes display_list) {
    put<Byte>(0x40);
    put(hand_over(display_list.data(), display_list.size()));
    put(static_cast<std::uint32_t>(display_list.size()));
}

/// Multiplies each pixel. It is red, green, blue and alpha from the highest byte down.
inline void set_tint(std::uint32_t rgba) {
    set(Painter::tint_red_alpha, (rgba & 0xff) << 12 | rgba >> 24);
    // Such a register takes effect late, and the repeats fill that time.
    for (int write = 0; write < 3; ++write)
        set(Painter::tint_blue_green, (rgba >> 16 & 0xff) << 12 | (rgba >> 8 & 0xff));
}

/// What is as near as a pixel, or nearer, is drawn over it.
enum class Depth : Byte { ignored = 0, tested = 1 | 3 << 1, written = tested | 1 << 4 };

inline void set_depth(Depth depth) {
    set(Painter::depth, static_cast<std::uint32_t>(depth));
}

/// Addresses are given in lines of the cache.
inline void set_address(Painter place, std::uint32_t address) {
    set(place, address / std::uint32_t{cache_line_bytes});
}

/// Drops whatever a loader left in it, and sets every register that our one way of drawing reads.
void start();

/// Places on the screen then run from (0, 0) to this, and nothing is drawn outside.
void set_viewport(int width, int height);

/// Has it raise `drawn_interrupt` when it has got this far.
void mark_end();
void forget_mark();

/// Not while the video waits for a mark.
void await_idle();

}  // namespace ws::gx::gpu
