#include "ports/3ds/pica.hpp"

#include <bit>

#include "ports/3ds/screens.hpp"

namespace ws::ctr {
namespace {

/// Where a comment lists several, they are this register and those that follow it.
enum Register : Word {
    finalize = 0x010,
    culling = 0x040,
    viewport_size = 0x041,  // Half the width and its inverse, and the same of the height.
    clip_plane = 0x047,
    depth_map = 0x04d,   // Scale, offset.
    output_map = 0x04f,  // How many outputs, and the meanings of seven.
    early_depth = 0x062,
    outputs_have_texels = 0x064,
    scissor = 0x065,
    viewport_origin = 0x068,
    depth_is_z = 0x06d,
    render_size = 0x06e,
    output_clocks = 0x06f,
    texture_units = 0x080,
    texture_0 = 0x082,  // Size, sampling, levels, address.
    texture_0_format = 0x08e,
    lighting = 0x08f,
    texture_1 = 0x092,   // As the first, then the format.
    combiner_0 = 0x0c0,  // Sources, operands, operations, constant, scales.
    combiner_1 = 0x0c8,
    combiner_2 = 0x0d0,
    combiner_3 = 0x0d8,
    own_fog = 0x0e0,
    combiner_4 = 0x0f0,
    combiner_5 = 0x0f8,
    color_operation = 0x100,
    blending = 0x101,
    alpha_test = 0x104,
    stencil_test = 0x105,
    depth_test = 0x107,
    invalidate_target = 0x110,
    flush_target = 0x111,
    target_access = 0x112,   // Read colour, write colour, read depth, write depth.
    target_formats = 0x116,  // Depth, colour.
    early_depth_too = 0x118,
    large_blocks = 0x11b,
    target = 0x11c,  // The depth's address, the colour's, and their size.
    no_lighting = 0x1c6,
    attributes = 0x200,         // Base address, formats, and which are fixed with how many there are.
    attribute_buffers = 0x203,  // Twelve of: offset, components, and their stride and count.
    indices = 0x227,            // Where they are, and how many corners.
    geometry_stage = 0x229,
    first_corner = 0x22a,
    draw_arrays = 0x22e,
    clear_corner_cache = 0x231,
    input_count = 0x242,
    has_geometry_unit = 0x244,
    is_configuring = 0x245,
    output_count = 0x24a,
    output_count_too = 0x251,
    geometry_mode = 0x252,
    is_drawing_arrays = 0x253,
    primitive = 0x25e,
    restart_primitive = 0x25f,
    shader_interface = 0x2b9,  // How many inputs, the entry point, two of the inputs' order, the outputs.
    code_end = 0x2bf,
    uniform_place = 0x2c0,
    uniform_port = 0x2c1,
    code_place = 0x2cb,
    code_port = 0x2cc,
    operand_place = 0x2d5,
    operand_port = 0x2d6,
};

constexpr Word all_bytes = 0xf;
constexpr Word inputs = 3;
constexpr Word outputs = 3;

/// Each item, and each command of UI, may need a draw of its own. A glyph with a shadow is two quads.
constexpr std::size_t most_words = 96 * (DrawList::item_capacity + UiList::capacity) + 1024;
constexpr std::size_t most_corners = 3 * limits::triangles + 6 * (2 * UiList::capacity + upper_size.y);

/// With an exponent of seven bits.
constexpr Word narrowed(float value, int mantissa_bits) {
    const auto bits = std::bit_cast<Word>(value);
    const int exponent = static_cast<int>(bits >> 23 & 0xff) - 127 + 63;
    if (exponent <= 0) return 0;
    return (bits >> 31 << 7 | exponent) << mantissa_bits | (bits & 0x7fffff) >> (23 - mantissa_bits);
}

constexpr Word float24(float value) {
    return narrowed(value, 16);
}

constexpr Word float31(float value) {
    return narrowed(value, 23) << 1;
}

// In each of the shader's instructions a uniform meets an input. The GPU hangs unless every part of every
// output is written exactly once.

enum Operation : Word { dot_product = 0x02, product = 0x08, stop = 0x22 };
enum Parts : Word { x, y, z, w, xy, zw, xyzw };
enum Input : Word { place_in, texel_in, color_in };
enum Output : Word { place_out, color_out, texels_out };

constexpr Word unswizzled(Word mask) {
    constexpr Word in_order = 0x1b;
    return mask | in_order << 5 | in_order << 14;
}

constexpr Word instruction(Output output, Parts parts, Operation operation, std::size_t uniform,
                           Input input) {
    constexpr Word first_uniform = 0x20;
    return operation << 26 | output << 21 | (first_uniform + static_cast<Word>(uniform / sizeof(Row))) << 12 |
           input << 7 | parts;
}

constexpr std::array operands{unswizzled(8),  unswizzled(4), unswizzled(2), unswizzled(1),
                              unswizzled(12), unswizzled(3), unswizzled(15)};
constexpr std::array shader{
    instruction(place_out, x, dot_product, offsetof(Uniforms, up), place_in),
    instruction(place_out, y, dot_product, offsetof(Uniforms, left), place_in),
    instruction(place_out, z, dot_product, offsetof(Uniforms, depth), place_in),
    instruction(place_out, w, dot_product, offsetof(Uniforms, w), place_in),
    instruction(color_out, xyzw, product, offsetof(Uniforms, tint), color_in),
    instruction(texels_out, xy, product, offsetof(Uniforms, texel_scale), texel_in),
    instruction(texels_out, zw, dot_product, offsetof(Uniforms, clearness), place_in),
    Word{stop} << 26,
};

Word size_of(const Sheet& sheet) {
    return sheet.size.x << 16 | sheet.size.y;
}

}  // namespace

Pica::Pica()
    : words_(take_linear_array<Word>(most_words)), corners_(take_linear_array<Corner>(most_corners)) {}

/// A command is its first value, a header and its other values, padded to 8 bytes.
void Pica::feed(Word port, std::span<const Word> values, Word flags) {
    assert(length_ + values.size() + 2 <= words_.size());
    words_[length_++] = values[0];
    words_[length_++] = flags | word_of(values.size() - 1) << 20 | port;
    for (const Word value : values.subspan(1)) words_[length_++] = value;
    if (length_ % 2 != 0) words_[length_++] = 0;
}

void Pica::write(Word first_register, std::initializer_list<Word> values) {
    constexpr Word one_after_another = Word{1} << 31;
    feed(first_register, values, one_after_another | all_bytes << 16);
}

void Pica::write_bytes(Word its_register, Word value, Word which_bytes) {
    feed(its_register, {&value, 1}, which_bytes << 16);
}

void Pica::begin(Color fog, const Sheet& ramp) {
    constexpr Word nearest_and_clamped = 0;
    constexpr Word by_blending = 0x00e40100;
    constexpr Word pass_above_zero = 1 | 6 << 4;
    constexpr Word hide_clockwise = 2;
    length_ = 0;
    corner_count_ = corners_drawn_ = 0;
    sheet_ = nullptr;
    pass_ = {};
    write_bytes(is_configuring, 1, 1);
    set_target();
    for (const Word unused : {clip_plane, scissor, early_depth, early_depth_too, lighting, own_fog,
                              stencil_test, geometry_stage, has_geometry_unit, geometry_mode})
        write(unused, {0});
    write(culling, {hide_clockwise});
    write(no_lighting, {1});
    write(depth_is_z, {1});
    write(color_operation, {by_blending});
    write(alpha_test, {pass_above_zero});
    write(texture_1, {size_of(ramp), nearest_and_clamped, 0, ramp.address >> 3, word_of(ramp.format)});
    set_combiners(fog);
    set_shader();
    set_corners();
}

void Pica::set_target() {
    constexpr Word video_memory = 0x18000000;
    constexpr Word size = 1 << 24 | (upper_size.x - 1) << 12 | upper_size.y;
    constexpr Word depth_and_stencil = 3;
    constexpr Word rgba8 = 2;
    write(invalidate_target, {1});
    write(target, {(video_memory + depth_buffer) >> 3, (video_memory + color_buffer) >> 3, size});
    write(render_size, {size});
    write(target_formats, {depth_and_stencil, rgba8});
    write(target_access, {0xf, 0xf, 0x3, 0x3});
    write(large_blocks, {0});
    write(viewport_size, {float24(upper_size.y / 2.F), float31(2.F / upper_size.y),
                          float24(upper_size.x / 2.F), float31(2.F / upper_size.x)});
    write(viewport_origin, {0});
}

/// The GPU's own fog goes by the stored depth, in 128 steps of which all but the first are close to the eye.
void Pica::set_combiners(Color fog) {
    enum Source : Word { corner = 0, sheet = 3, ramp = 4, constant = 14, previous = 15 };
    constexpr Word for_alpha_too = 0x10001;
    constexpr Word multiply = 1;
    constexpr Word blend = 4;
    write(combiner_0, {(sheet | corner << 4) * for_alpha_too, 0, multiply * for_alpha_too, 0, 0});
    write(combiner_1, {previous * for_alpha_too | constant << 4 | ramp << 8, 0, blend,
                       word_of(fog.r | fog.g << 8 | fog.b << 16), 0});
    for (const Word idle : {combiner_2, combiner_3, combiner_4, combiner_5})
        write(idle, {previous * for_alpha_too, 0, 0, 0, 0});
}

void Pica::set_shader() {
    constexpr Word means_place = 0x03020100;
    constexpr Word means_color = 0x0b0a0908;
    constexpr Word means_two_texels = 0x0f0e0d0c;
    constexpr Word nothing = 0x1f1f1f1f;
    constexpr Word for_depth_color_and_two_texels = 0x303;
    write(is_drawing_arrays, {0});
    write(code_place, {0});
    feed(code_port, shader, all_bytes << 16);
    write(code_end, {1});
    write(operand_place, {0});
    feed(operand_port, operands, all_bytes << 16);
    write(shader_interface, {0xa0000000 | (inputs - 1), 0x7fff0000, 0x210, 0, (1 << outputs) - 1});
    write(input_count, {inputs - 1});
    for (const Word count : {output_count, output_count_too, primitive}) write(count, {outputs - 1});
    write(output_map,
          {outputs, means_place, means_color, means_two_texels, nothing, nothing, nothing, nothing});
    write(outputs_have_texels, {1});
    write(output_clocks, {for_depth_color_and_two_texels});
}

void Pica::set_corners() {
    constexpr Word four_shorts = 0xe;
    constexpr Word two_shorts = 0x6;
    constexpr Word four_bytes = 0xd;
    constexpr Word buffers = 12;
    write(attributes,
          {physical_address(corners_.data()) >> 3, four_shorts | two_shorts << 4 | four_bytes << 8,
           (inputs - 1) << 28 | (0xfff >> inputs << inputs) << 16});
    write(attribute_buffers, {0, 0x210, inputs << 28 | sizeof(Corner) << 16});
    for (Word buffer = 1; buffer < buffers; ++buffer) write(attribute_buffers + 3 * buffer, {0, 0, 0});
}

void Pica::set_pass(Pass pass) {
    constexpr Word always = 1 | 1 << 4;
    constexpr Word if_nearer = 1 | 6 << 4;
    constexpr Word writes_color = 0xf << 8;
    constexpr Word writes_depth = 1 << 12;
    constexpr Word depth_rules[] = {always | writes_depth, if_nearer | writes_depth, if_nearer, always};
    constexpr Word replace = 0x01010000;
    constexpr Word by_alpha = 0x76760000;
    if (std::exchange(pass_, pass) == pass) return;
    write(depth_test, {depth_rules[word_of(pass)] | writes_color});
    write(blending, {pass == Pass::sky || pass == Pass::opaque ? replace : by_alpha});
}

void Pica::set_depth_map(float scale, float offset) {
    write(depth_map, {float24(scale), float24(offset)});
}

void Pica::set_sheet(const Sheet& sheet) {
    constexpr Word nearest_and_repeating = 0x2200;
    constexpr Word use_two = 0x1003;
    constexpr Word clear_cache = 1 << 16;
    if (std::exchange(sheet_, &sheet) == &sheet) return;
    write(texture_0,
          {size_of(sheet), nearest_and_repeating, word_of(sheet.smaller_levels) << 16, sheet.address >> 3});
    write(texture_0_format, {word_of(sheet.format)});
    // The cache has to be cleared by a write of its own, after the units are set.
    write_bytes(texture_units, use_two, 0xb);
    write_bytes(texture_units, clear_cache, 0x4);
}

void Pica::set_uniforms(const Uniforms& uniforms) {
    constexpr Word as_float32 = Word{1} << 31;
    auto words = std::bit_cast<std::array<Word, sizeof uniforms / sizeof(Word)>>(uniforms);
    for (std::size_t row = 0; row < words.size(); row += 4) std::reverse(&words[row], &words[row] + 4);
    write(uniform_place, {as_float32});
    feed(uniform_port, words, all_bytes << 16);
}

void Pica::draw() {
    constexpr Word no_indices = Word{1} << 31;
    const int first = std::exchange(corners_drawn_, corner_count_);
    if (first == corner_count_) return;  // The GPU hangs on a draw of nothing.
    write(restart_primitive, {1});
    write(indices, {no_indices, word_of(corner_count_ - first)});
    write(first_corner, {word_of(first)});
    write_bytes(is_drawing_arrays, 1, 1);
    write_bytes(is_configuring, 0, 1);
    write(draw_arrays, {1});
    write_bytes(is_configuring, 1, 1);
    write_bytes(is_drawing_arrays, 0, 1);
    write(clear_corner_cache, {1});
}

void Pica::end() {
    constexpr Word interrupt = 0x12345678;
    write(flush_target, {1});
    write(invalidate_target, {1});
    write(finalize, {interrupt});
    if (length_ % 4 != 0) write(finalize, {interrupt});  // The GPU reads only whole 16 bytes.
    hand_over(std::as_bytes(corners_.first(corner_count_)));
    start_picture(words_.first(length_));
}

}  // namespace ws::ctr
