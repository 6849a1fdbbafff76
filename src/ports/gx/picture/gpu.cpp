#include "ports/gx/picture/gpu.hpp"

#include "core/ui/theme.hpp"
#include "core/view/draw_list.hpp"

namespace ws::gx::gpu {

extern "C" void gather_writes_to(std::uintptr_t address);  // In processor.S.

namespace {

constexpr Register16 control{0x0c00'0002};
constexpr std::uint32_t reads_what_is_written = 1 << 0 | 1 << 4;
constexpr Register16 clear_flow_errors{0x0c00'0004};
constexpr Register16 finish_status{0x0c00'100a};
constexpr std::uint32_t finish_wanted = 1 << 1;
constexpr std::uint32_t clear_token = 1 << 2;
constexpr std::uint32_t clear_finish = 1 << 3;
constexpr Register32 writer_start{0x0c00'300c};
constexpr Register32 writer_end{0x0c00'3010};
constexpr Register32 writer_place{0x0c00'3014};
constexpr Register32 abort_commands{0x0c00'3018};

enum RingField : std::uintptr_t {
    ring_start = 0x0c00'0020,
    ring_end = 0x0c00'0024,
    nearly_full = 0x0c00'0028,
    nearly_empty = 0x0c00'002c,
    unread = 0x0c00'0030,
    write_place = 0x0c00'0034,
    read_place = 0x0c00'0038,
};

/// A picture starts only when the last is done and the largest fits, so the ring cannot overflow. With its
/// texture and its state, an item or a quad takes under 200 bytes, and an item's tint 20.
constexpr std::uint32_t ring_bytes = 640 * limits::kilobyte;
static_assert((DrawList::item_capacity + 2 * UiList::capacity + 300) * 200 + DrawList::item_capacity * 20 +
                  limits::triangles * 42 <
              ring_bytes);
alignas(cache_line_bytes) std::array<Byte, ring_bytes> ring;

constexpr int screen_offset = 342;  ///< The hardware adds it to each place, to keep them positive.
constexpr std::uint32_t farthest_depth = 0xff'ffff;

void set_ring(RingField field, std::uint32_t value) {
    Register16{field}.write(value);
    Register16{field + 2}.write(value >> 16);
}

void start_ring() {
    control.write(0);
    abort_commands.write(1);
    pause(10);
    abort_commands.write(0);
    pause(10);

    const std::uint32_t first = hand_over(ring);
    const std::uint32_t last = first + ring_bytes - 4;
    for (const RingField field : {ring_start, write_place, read_place}) set_ring(field, first);
    set_ring(ring_end, last);
    set_ring(nearly_full, ring_bytes - 16 * limits::kilobyte);
    set_ring(nearly_empty, ring_bytes / 2);
    set_ring(unread, 0);
    writer_start.write(first);
    writer_end.write(last);
    writer_place.write(first);
    gather_writes_to(pipe);
    clear_flow_errors.write(3);
    control.write(reads_what_is_written);
    finish_status.write(finish_wanted | clear_token | clear_finish);
}

/// What the hardware needs whatever it draws: its own memory refreshed, by the bus's clock, and no counting.
void set_upkeep() {
    const std::uint32_t refresh = 8 * machine.counts_per_millisecond;
    set(Painter::indirect_mask, 0);
    set(Painter::texture_refresh, 1 << 10 | refresh / 2048);
    set(Painter::indirect_mask, 0);
    set(Painter::pixel_refresh, 1 << 9 | refresh / 4224);
    set(Transformer::mended_errors, 0x3f);
    set(Painter::mended_errors, 0xf);
    set(Reader::counters, 0);
    set(Transformer::counters, 0);
    for (const Painter place : {Painter::setup_counters, Painter::raster_counters, Painter::texture_counters})
        set(place, 0);
}

void set_vertices() {
    constexpr std::uint32_t s16 = 3;
    constexpr std::uint32_t f32 = 4;
    constexpr std::uint32_t with_z = 1;
    constexpr std::uint32_t rgba_and_uv = 1 << 13 | 5 << 14 | 1 << 21 | 1 << 30;
    constexpr std::uint32_t texture_matrix_row = static_cast<std::uint32_t>(Transformer::texture_matrix) / 4;
    set(Reader::attributes, 1 << 9 | 1 << 13);  // The place and the colour are in the stream,
    set(Reader::texture_attributes, 1);         // and so is one place in a texture.
    set(Reader::formats,
        with_z | s16 << 1 | rgba_and_uv | s16 << 22 | std::countr_zero(unsigned{repeat}) << 25, Layout::mesh);
    set(Reader::formats, f32 << 1 | rgba_and_uv | f32 << 22, Layout::flat);
    for (const Layout layout : {Layout::mesh, Layout::flat}) {
        set(Reader::more_formats, 1U << 31, layout);
        set(Reader::last_formats, 0, layout);
    }
    set(Reader::matrices, texture_matrix_row << 6);
    set(Transformer::matrices, texture_matrix_row << 6);
    set_floats(Transformer::texture_matrix, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0});
    set(Transformer::second_texture_matrices, 0);
    set(Transformer::clipping_off, 0);
    set(Transformer::inputs, 1 | 1 << 4);
    set(Transformer::color_count, 1);
    set(Transformer::color_source, 1);  // The vertex's own, with no lights.
    set(Transformer::alpha_source, 1);
    set(Transformer::coordinate_count, 1);
    set(Transformer::coordinate_source, 5 << 7);
}

/// A pixel is its texel times its vertices' colour, and in a second stage times the tint. It is blended by
/// its alpha, and left out where that is 0.
void set_pixels() {
    constexpr std::uint32_t one_texture_and_color = 1 | 1 << 4;
    constexpr std::uint32_t two_stages = 1 << 10;
    constexpr std::uint32_t first_has_texture = 1 << 6;
    constexpr std::uint32_t second_has_no_color = 7 << 19;
    constexpr std::uint32_t hide_clockwise = 2 << 14;
    constexpr std::uint32_t clamped = 1 << 19;
    constexpr std::uint32_t over_zero = 4 << 16 | 7 << 19;
    constexpr std::uint32_t by_alpha = 1 | 1 << 3 | 5 << 5 | 4 << 8;
    set(Painter::mode, one_texture_and_color | two_stages | hide_clockwise);
    set(Painter::stage_inputs, first_has_texture | second_has_no_color);
    set(Painter::color_formula, clamped | 15 << 12 | 8 << 8 | 10 << 4 | 15);
    set(Painter::alpha_formula, clamped | 7 << 13 | 4 << 10 | 5 << 7 | 7 << 4);
    set(Painter::second_color_formula, clamped | 15 << 12 | 0 << 8 | 2 << 4 | 15);
    set(Painter::second_alpha_formula, clamped | 7 << 13 | 0 << 10 | 1 << 7 | 7 << 4);
    set(Painter::red_green_sources, 0 | 1 << 2);
    set(Painter::blue_alpha_sources, 2 | 3 << 2);
    set(Painter::alpha_test, over_zero);
    set(Painter::blending, by_alpha);
    set(Painter::pixel_format, 0);  // 24 bits of colour and of depth, which is tested after the alpha.
    set(Painter::fields, 3);
    set(Painter::scissor_offset, screen_offset / 2 << 10 | screen_offset / 2);
    for (const Painter place :
         {Painter::indirection, Painter::second_indirection, Painter::line_widths, Painter::fixed_alpha,
          Painter::field_mode, Painter::fog_range, Painter::depth_texture})
        set(place, 0);
}

/// Each line is copied as it is, with none of its neighbours mixed in.
void set_copying() {
    for (int group = 0; group < 4; ++group)
        set(static_cast<Painter>(static_cast<int>(Painter::sample_places) + group), 0x66'6666);
    set(Painter::upper_filter, 21 << 12 | 22 << 18);
    set(Painter::lower_filter, 21);
    set(Painter::copy_corner, 0);
    set(Painter::copy_stretch, 256);
    set(Painter::clear_red, 0xff00 | theme::night.r);
    set(Painter::clear_green_blue, theme::night.g << 8 | theme::night.b);
    set(Painter::clear_depth, farthest_depth);
}

}  // namespace

void start() {
    start_ring();
    set_upkeep();
    set_vertices();
    set_pixels();
    set_copying();
}

void set_viewport(int width, int height) {
    const float across = static_cast<float>(width) / 2;
    const float down = static_cast<float>(height) / 2;
    constexpr auto depth = static_cast<float>(farthest_depth);
    set_floats(Transformer::viewport,
               {across, -down, depth, screen_offset + across, screen_offset + down, depth});
    set(Painter::scissor_start, screen_offset << 12 | screen_offset);
    set(Painter::scissor_end, (screen_offset + width - 1) << 12 | (screen_offset + height - 1));
}

void mark_end() {
    set(Painter::finish, 2);
    for (std::size_t word = 0; word < cache_line_bytes / 4; ++word)
        put<std::uint32_t>(0);  // Lines move whole.
    finish_writes();
}

void await_idle() {
    forget_mark();
    mark_end();
    await("the GPU", [] { return interrupts_raised.has(drawn_interrupt); });
}

void forget_mark() {
    finish_status.write(finish_wanted | clear_finish);
    await("the GPU", [] { return !interrupts_raised.has(drawn_interrupt); });
}

}  // namespace ws::gx::gpu
