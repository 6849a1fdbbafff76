#include "core/package/model.hpp"

#include "core/base/byte_stream.hpp"
#include "core/package/format.hpp"

namespace ws {
namespace {

constexpr int vertex_price = 16;
constexpr int triangle_price = 6;
constexpr int surface_price = 32;
static_assert(Arena::padded(sizeof(Model) - sizeof(Rig)) + 3 * Arena::alignment <= asset_price);
static_assert(sizeof(Vertex) <= vertex_price && sizeof(Triangle) <= triangle_price &&
              sizeof(Surface) <= surface_price);

struct Header {
    Length step = 0;
    int surfaces = 0;
    int vertices = 0;
    int triangles = 0;
    Bytes rig;
};

std::optional<Header> read_header(ByteReader& fields) {
    const auto in_range = [](int value, int highest) { return value >= 1 && value <= highest; };
    const Header header{fields.u8(), fields.u8(), fields.u16(), fields.u16(), fields.bytes(fields.u32())};
    if (header.step == 0 || !in_range(header.surfaces, format::most_surfaces) ||
        !in_range(header.vertices, format::most_vertices) || !in_range(header.triangles, limits::triangles))
        return {};
    return header;
}

Color read_color(ByteReader& fields) {
    return {fields.u8(), fields.u8(), fields.u8()};
}

/// Returns their bounds.
Box read_vertices(ByteReader& fields, Length step, std::span<Vertex> vertices) {
    Box bounds;
    for (Vertex& vertex : vertices) {
        vertex = {fields.i16(), fields.i16(), fields.i16(), fields.i16(), fields.i16(), read_color(fields)};
        const Vec3 point = Vec3{vertex.x, vertex.y, vertex.z} * step;
        bounds = &vertex == vertices.data() ? Box{point, point} : merge(bounds, {point, point});
    }
    return bounds;
}

/// False if a corner is not one of the vertices.
bool read_triangles(ByteReader& fields, int vertex_count, std::span<Triangle> triangles) {
    for (Triangle& triangle : triangles) {
        for (std::uint16_t& corner : triangle.corners) {
            corner = fields.u16();
            if (corner >= vertex_count) return false;
        }
    }
    return true;
}

}  // namespace

int model_price(Bytes blob) {
    ByteReader fields(blob);
    const std::optional<Header> header = read_header(fields);
    if (!header) return 0;
    return asset_price + header->vertices * vertex_price + header->triangles * triangle_price +
           header->surfaces * surface_price + rig_price(header->rig);
}

std::string_view read_model(Bytes blob, SurfaceTextures& textures, Arena& arena, Model& model) {
    ByteReader fields(blob);
    const std::optional<Header> header = read_header(fields);
    if (!header) return "has an impossible step or count";
    model.step = header->step;

    const Block kept_rig = arena.take(header->rig.size());
    std::copy(header->rig.begin(), header->rig.end(), kept_rig.begin());
    if (!read_rig(kept_rig, arena, model.rig)) return "has an impossible rig";

    const auto vertices = arena.make_array<Vertex>(header->vertices);
    model.vertices = vertices;
    model.bounds = read_vertices(fields, model.step, vertices);
    if (longest_side(model.bounds.min) > limits::reach || longest_side(model.bounds.max) > limits::reach)
        return "has a vertex that is out of range";
    auto triangles = arena.make_array<Triangle>(header->triangles);
    if (!read_triangles(fields, header->vertices, triangles)) return "uses a vertex that it does not have";

    const auto surfaces = arena.make_array<Surface>(header->surfaces);
    model.surfaces = surfaces;
    for (Surface& surface : surfaces) {
        const std::size_t run = fields.u16();
        const Byte sub_object = fields.u8();
        const std::string_view name = fields.short_text();
        if (run > triangles.size() ||
            (sub_object != whole_model && sub_object >= model.rig.sub_objects.size()))
            return "uses more triangles or sub-objects than it has";
        const std::optional<const Texture*> texture = name.empty() ? nullptr : textures.named(name);
        if (!texture) return "uses a texture that its scene does not have";
        surface = {*texture, triangles.first(run), sub_object};
        triangles = triangles.subspan(run);
    }
    if (fields.failed() || !fields.rest().empty() || !triangles.empty())
        return "is not as long as its counts say";
    return {};
}

}  // namespace ws
