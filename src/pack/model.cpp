// Corners that round to the same vertex share it, and triangles are gathered into one surface for each
// texture and sub-object.

#include "pack/model.hpp"

#include <map>

#include "core/base/byte_stream.hpp"
#include "core/package/assets.hpp"
#include "core/package/format.hpp"
#include "pack/collision.hpp"
#include "pack/error_count.hpp"
#include "pack/rig.hpp"

namespace ws {
namespace {

constexpr int largest_coordinate = INT16_MAX;
constexpr int uv_one = 256;
constexpr double furthest_uv = 127;

/// A vertex as it is stored, which also serves to compare them.
using StoredVertex = std::array<Byte, 13>;

struct DrawnTriangle {
    MeshTriangle triangle;
    int object = 0;
};

struct Geometry {
    Point origin;
    Length step = 1;
    std::vector<StoredVertex> vertices;
    std::map<StoredVertex, std::uint16_t> vertex_numbers;
    std::map<std::pair<std::string, Byte>, std::vector<Triangle>> surfaces;  ///< By texture and sub-object.
    int triangle_count = 0;
};

/// Light from straight above. Sides that face along X are a little darker than those along Z, which tells a
/// box's sides apart, and opposite sides match, so no turn of the model looks lit from the wrong side.
double brightness(Point normal) {
    constexpr double side = 0.82;
    constexpr double underside = 0.62;
    constexpr double contrast = 0.05;
    const double by_height = side + normal.y * (normal.y > 0 ? 1 - side : side - underside);
    return by_height + contrast * (normal.z * normal.z - normal.x * normal.x);
}

/// Moves one coordinate of the corners by whole repeats, if that is needed to fit it in 8.8 bits.
bool fit_uv(std::array<MeshCorner, 3>& corners, double MeshCorner::*coordinate) {
    const auto [low, high] =
        std::minmax({corners[0].*coordinate, corners[1].*coordinate, corners[2].*coordinate});
    const double shift = low < -furthest_uv || high > furthest_uv ? std::round((low + high) / 2) : 0;
    for (MeshCorner& corner : corners) corner.*coordinate -= shift;
    return low - shift >= -furthest_uv && high - shift <= furthest_uv;
}

std::uint16_t add_vertex(Geometry& geometry, Vec3 position, const MeshCorner& corner, double light) {
    const auto rounded = [](double value) { return static_cast<std::uint32_t>(std::lround(value)); };
    StoredVertex vertex{};
    ByteWriter out(vertex);
    for (const int value : {position.x, position.y, position.z}) out.u16(value);
    for (const double value : {corner.u, corner.v}) out.u16(rounded(value * uv_one));
    for (const double value : corner.tint) out.u8(rounded(std::clamp(value, 0.0, 1.0) * light * 255));
    const auto [found, is_new] =
        geometry.vertex_numbers.try_emplace(vertex, static_cast<std::uint16_t>(geometry.vertices.size()));
    if (is_new) geometry.vertices.push_back(vertex);
    return found->second;
}

/// False if its texture repeats too often. One that rounds to a line or a point is dropped.
bool add_triangle(Geometry& geometry, MeshTriangle triangle, Byte sub_object) {
    auto& corners = triangle.corners;
    if (!fit_uv(corners, &MeshCorner::u) || !fit_uv(corners, &MeshCorner::v)) return false;
    const auto steps = [&](int index) {
        return to_steps(corners[index].position - geometry.origin, geometry.step);
    };
    const auto rounded_edge = [&](int index) {
        const Vec3 edge = steps(index) - steps(0);
        return Point{static_cast<double>(edge.x), static_cast<double>(edge.y), static_cast<double>(edge.z)};
    };
    // The normal is the unrounded one, so that the triangles of one flat face get one shade.
    const Point normal =
        cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
    if (length(normal) == 0 || cross(rounded_edge(1), rounded_edge(2)) == Point{}) return true;

    const double light = brightness(normal * (1 / length(normal)));
    Triangle& added = geometry.surfaces[{triangle.texture, sub_object}].emplace_back();
    for (int index = 0; index < 3; ++index) {
        added.corners[index] = add_vertex(geometry, steps(index), corners[index], light);
    }
    ++geometry.triangle_count;
    return true;
}

/// Empty if it is too large.
std::vector<Byte> encode(const Geometry& geometry, Bytes rig) {
    std::vector<Byte> blob(format::largest_model);
    ByteWriter out(blob);
    out.u8(geometry.step);
    out.u8(static_cast<Byte>(geometry.surfaces.size()));
    out.u16(static_cast<std::uint16_t>(geometry.vertices.size()));
    out.u16(geometry.triangle_count);
    out.u32(static_cast<std::uint32_t>(rig.size()));
    out.bytes(rig);
    for (const StoredVertex& vertex : geometry.vertices) out.bytes(vertex);
    for (const auto& [look, triangles] : geometry.surfaces) {
        for (const Triangle& triangle : triangles) {
            for (const std::uint16_t corner : triangle.corners) out.u16(corner);
        }
    }
    for (const auto& [look, triangles] : geometry.surfaces) {
        out.u16(static_cast<std::uint16_t>(triangles.size()));
        out.u8(look.second);
        out.short_text(look.first);
    }
    blob.resize(out.failed() ? 0 : out.written().size());
    return blob;
}

/// The finest step at which a model of this size fits 16 bits. X and Z run both ways from the origin.
Length step_for(Point size) {
    const double furthest = std::max({size.x / 2, size.y, size.z / 2}) * unit;
    Length step = 1;
    // Only a step that divides the reach cannot round a vertex out of it.
    while (furthest > step * largest_coordinate || limits::reach % step != 0) ++step;
    return step;
}

Geometry build_geometry(const std::vector<DrawnTriangle>& drawn, const Bounds& bounds, Point origin,
                        const BuiltRig& rig, std::string_view place, Reporter& reporter) {
    const auto refuse = [&](Pieces message) {
        reporter.error(ProblemId::bad_model, place, message);
        return Geometry{};
    };
    if (longest_side(bounds.size()) * unit > limits::reach) {
        return refuse({"is ", static_cast<Wide>(std::ceil(longest_side(bounds.size()))),
                       " units across, and the limit is ", limits::reach / unit,
                       "; export it at its real size (a player is 1.6 high)"});
    }
    Geometry geometry{origin, step_for(bounds.size())};
    for (const auto& [triangle, object] : drawn) {
        if (!add_triangle(geometry, triangle, rig.sub_objects[object])) {
            return refuse({"texture '", triangle.texture.c_str(), "' repeats more than ",
                           2 * static_cast<int>(furthest_uv) - 1, " times on one face; scale its UVs down"});
        }
    }
    if (geometry.triangle_count == 0) {
        return refuse({"has no face with any area, at a thousandth of a unit; export it at its real size"});
    }
    if (geometry.surfaces.size() > format::most_surfaces) {
        return refuse({"uses ", geometry.surfaces.size(),
                       " textures, counting those of each sub-object and plain colour too, and the limit is ",
                       format::most_surfaces});
    }
    return geometry;
}

}  // namespace

bool check_triangle_count(std::size_t count, std::size_t limit, std::string_view place, Reporter& reporter) {
    return count <= limit ||
           reporter.error(ProblemId::bad_model, place,
                          {"has ", count, " triangles, and the limit is ", limit, "; simplify it",
                           limit == limits::triangles ? ", or let 'ws64 import' do so" : ""});
}

bool check_pictures(const Mesh& mesh, std::string_view place, Reporter& reporter) {
    constexpr std::size_t most_pixels = std::size_t{128} << 20;
    std::size_t pixels = 0;
    for (const auto& [name, picture] : mesh.pictures) pixels += picture.pixels.size();
    return (mesh.pictures.size() <= format::most_surfaces && pixels <= most_pixels) ||
           reporter.error(ProblemId::bad_model, place,
                          {"has more than ", format::most_surfaces, " pictures, or more than ",
                           most_pixels >> 20, " megapixels in all of them; use fewer or smaller ones"});
}

std::optional<BuiltModel> build_model(const Mesh& mesh, std::string_view place, Reporter& reporter) {
    std::vector<DrawnTriangle> drawn;
    for (const MeshObject& object : mesh.objects) {
        if (is_collision_name(object.name)) continue;
        for (const MeshTriangle& triangle : object.triangles)
            drawn.push_back({triangle, static_cast<int>(&object - mesh.objects.data())});
    }
    if (drawn.empty()) {
        reporter.error(ProblemId::bad_model, place,
                       {"has no faces to draw; points, lines and collision objects are never drawn"});
        return std::nullopt;
    }
    if (!check_triangle_count(drawn.size(), limits::triangles, place, reporter)) return std::nullopt;

    Bounds bounds;
    for (const auto& [triangle, object] : drawn) {
        for (const MeshCorner& corner : triangle.corners) bounds.include(corner.position);
    }
    const Point origin{bounds.centre().x, bounds.min.y, bounds.centre().z};
    ErrorCount problems(reporter);
    BuiltRig rig = build_rig(mesh, origin, place, problems);
    const Geometry geometry = build_geometry(drawn, bounds, origin, rig, place, problems);
    if (problems.any()) return std::nullopt;

    BuiltModel built{encode(geometry, rig.drawn), std::move(rig.served)};
    if (built.model.empty()) {
        reporter.error(ProblemId::bad_model, place,
                       {"takes more than ", format::largest_model / limits::kilobyte,
                        " KB with its animations; remove or shorten some, or use fewer triangles"});
        return std::nullopt;
    }
    for (const auto& [look, triangles] : geometry.surfaces) {
        if (!look.first.empty()) built.textures.insert(look.first);
    }
    std::vector<Facet> facets;
    facets.reserve(drawn.size());
    for (const auto& [triangle, object] : drawn) {
        const auto& [a, b, c] = triangle.corners;
        facets.push_back({a.position - origin, b.position - origin, c.position - origin});
    }
    built.lumps = lumps_of(facets);
    return built;
}

}  // namespace ws
