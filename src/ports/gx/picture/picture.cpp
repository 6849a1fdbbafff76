#include "ports/gx/picture/picture.hpp"

#include "ports/gx/picture/gpu.hpp"
#include "ports/gx/picture/scene.hpp"
#include "ports/gx/video.hpp"

namespace ws::gx {
namespace {

using gpu::Painter;

alignas(cache_line_bytes) std::array<std::uint32_t, wide_picture * picture_height> small_copy;

constexpr std::uint32_t within_edges = 3;
constexpr std::uint32_t to_rgba_texture = within_edges | 6 << 4 | 1 << 16;
constexpr std::uint32_t to_frame_then_clear = within_edges | 1 << 11 | 1 << 14;

/// Takes pixels out of the GPU's own memory. `stride` is the bytes of a row, or of a row of tiles.
void copy_out(Vec2 size, std::uint32_t address, int stride, std::uint32_t how) {
    gpu::set_depth(gpu::Depth::written);  // Or it would not be cleared.
    gpu::set(Painter::copy_size, (size.y - 1) << 10 | (size.x - 1));
    gpu::set_address(Painter::copy_stride, stride);
    gpu::set_address(Painter::copy_address, address);
    gpu::set(Painter::copy, how);
}

}  // namespace

Picture::Picture(int width) : size_{width, picture_height} {
    gpu::start();
    // Only a copy can clear the GPU's memory.
    copy_out({frame_width, picture_height}, hand_over(small_copy), 2 * frame_width, to_frame_then_clear);
    gpu::await_idle();
}

void Picture::draw(const DrawList* list, const UiList& ui) {
    textures_.begin_picture();
    begin_flat(size_);
    if (list != nullptr) {
        draw_sky(*list, size_, textures_);
        draw_items(*list, size_, textures_);
        begin_flat(size_);
    }
    draw_over(ui);
}

/// Where a pixel of the picture is not a whole number of the frame's, the one that two share is their mean.
/// So it is drawn twice, a quarter of a pixel to each side.
void Picture::enlarge() {
    constexpr int tile_rows = 4;
    const Vec2 frame{frame_width, frame_height()};
    copy_out(size_, physical(small_copy.data()), 4 * tile_rows * size_.x, to_rgba_texture);
    gpu::set(Painter::pixel_format, 0);  // Writing it waits for the copy.
    textures_.use_copy(physical(small_copy.data()), size_);
    begin_flat(frame);
    const auto draw_shifted = [&](float pixels, Opacity opacity) {
        const float u = pixels / static_cast<float>(frame.x);
        const float v = pixels / static_cast<float>(frame.y);
        draw_quad({0, 0, frame.x, frame.y}, packed(white, opacity), {u, v, 1 + u, 1 + v});
    };
    draw_shifted(-0.25F, Opacity::full);
    if (frame.x % size_.x != 0 || frame.y % size_.y != 0) draw_shifted(0.25F, Opacity::half);
}

void Picture::show() {
    enlarge();
    gpu::forget_mark();
    copy_out({frame_width, frame_height()}, take_frame(), 2 * frame_width, to_frame_then_clear);
    gpu::mark_end();
}

}  // namespace ws::gx
