#include "ports/gx/picture/scene.hpp"

#include "core/package/gx_model.hpp"
#include "core/view/frustum.hpp"
#include "ports/gx/picture/flat.hpp"
#include "ports/gx/picture/gpu.hpp"

namespace ws::gx {
namespace {

using gpu::Painter;

constexpr float near = near_distance;

float far_of(const Fog& fog) {
    return static_cast<float>(std::clamp(fog.end, 2 * near_distance, farthest_view));
}

/// Depth runs from -1 at the near plane to 0 at the far one.
void set_perspective(float far, Vec2 size) {
    const float focal = static_cast<float>(focal_length(2 * whole)) / whole;
    gpu::set_projection(gpu::Projection::perspective,
                        {focal * static_cast<float>(size.y) / static_cast<float>(size.x), 0, focal, 0,
                         -near / (far - near), -far * near / (far - near)});
}

/// The hardware gets back from a pixel's depth to its distance, as scale / (far / (far - near) - depth), and
/// takes the start from that. The quotient in it is from 1 to 2, and is given as a mantissa and a shift.
void set_fog(const Fog& fog) {
    constexpr std::uint32_t linear = 2 << 21;
    constexpr int shift = 2;
    const auto upper_bits = [](float value) { return std::bit_cast<std::uint32_t>(value) >> 12; };
    const float far = far_of(fog);
    const auto start = static_cast<float>(fog.start);
    const float span = std::max(far - start, 1.0F);
    gpu::set(Painter::fog_scale, upper_bits(far * near / (far - near) / span / (1 << shift)));
    gpu::set(Painter::fog_mantissa, static_cast<std::uint32_t>(far / (far - near) * (1 << (24 - shift))));
    gpu::set(Painter::fog_shift, shift);
    gpu::set(Painter::fog_kind, linear | upper_bits(start / span));
    gpu::set(Painter::fog_color, fog.color.r << 16 | fog.color.g << 8 | fog.color.b);
}

/// The eye looks along -Z. A layer shrinks the item toward it.
void place_item(const DrawItem& item, const ViewAxes& view, Vec3 eye) {
    const float share =
        float{layer_divisor} / static_cast<float>(layer_divisor + item.layer) / (1 << sine_bits);
    const auto along = [share](Vec3 axis, Vec3 step) {
        const auto product = [](int a, int b) { return static_cast<double>(a) * b; };
        return static_cast<float>(product(axis.x, step.x) + product(axis.y, step.y) +
                                  product(axis.z, step.z)) *
               share;
    };
    const Transform& frame = item.transform;
    gpu::begin_values(gpu::Transformer::position_matrix, 12);
    for (const Vec3 axis : {view.right, view.up, Vec3{} - view.ahead}) {
        for (const Vec3 step : {frame.x, frame.y, frame.z}) gpu::put(along(axis, step) / whole);
        gpu::put(along(axis, frame.origin - eye));
    }
}

/// A model's display lists are read where they lie. Other meshes change, so their vertices are copied.
void draw_mesh(const MeshHandle& mesh) {
    static_assert(draw_triangles ==
                  (static_cast<Byte>(gpu::Shape::triangles) | static_cast<Byte>(gpu::Layout::mesh)));
    const Bytes lists = mesh.model != nullptr ? lists_for(*mesh.model, mesh.triangles) : Bytes{};
    if (!lists.empty()) return gpu::call(lists);
    gpu::begin(gpu::Shape::triangles, gpu::Layout::mesh, 3 * mesh.triangles.size());
    for (const Triangle& triangle : mesh.triangles) {
        for (const int corner : triangle.corners) {
            const Vertex& vertex = mesh.vertices[corner];
            gpu::put(vertex.x);
            gpu::put(vertex.y);
            gpu::put(vertex.z);
            gpu::put(packed(vertex.color, Opacity::full));
            gpu::put(vertex.u);
            gpu::put(vertex.v);
        }
    }
}

}  // namespace

void draw_items(const DrawList& list, Vec2 size, TextureCache& textures) {
    set_perspective(far_of(list.fog), size);
    set_fog(list.fog);
    const ViewAxes view = axes_of(list.viewpoint);
    for (const DrawItem& item : list.items) {
        if (item.mesh.triangles.empty()) continue;
        textures.use(item.mesh.texture, TextureCache::Fit::repeating);
        gpu::set_depth(item.opacity == Opacity::full ? gpu::Depth::written : gpu::Depth::tested);
        place_item(item, view, list.viewpoint.eye);
        gpu::set_tint(packed(item.tint, item.opacity));
        draw_mesh(item.mesh);
    }
}

}  // namespace ws::gx
