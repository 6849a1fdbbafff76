// Each node of the scene becomes an object, with its transforms applied to its triangles.

#include "pack/gltf.hpp"

#include <numbers>

#include "pack/collision.hpp"
#include "pack/error_count.hpp"
#include "pack/gamma.hpp"
#include "pack/gltf_file.hpp"
#include "pack/model.hpp"

namespace ws {
namespace {

constexpr int deepest_node = 100;
constexpr int most_primitives = 100'000;

struct Reading {
    const GltfFile& file;
    const ModelSource& source;
    ErrorCount& reporter;
    Mesh mesh;
    std::map<int, PlacedNode> nodes;
    std::size_t triangles = 0;
    int primitives = 0;
    bool has_room_for_pictures = true;
    bool deforms = false;
};

struct Look {
    Numbers factor{1, 1, 1, 1};
    std::string texture;
    int uv_set = 0;
    NodeFrame uv_frame;
};

Point turned(const Rotation& rotation, Point v) {
    return v + cross(rotation.axis, cross(rotation.axis, v) + v * rotation.w) * 2;
}

NodeFrame local_frame(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        const auto column = [&](int index) {
            const auto first = node.matrix.begin() + 4 * index;
            return point_of(numbers_of({first, first + 3}, 3, {}));
        };
        return {column(3), {column(0), column(1), column(2)}};
    }
    const Rotation rotation = rotation_of(numbers_of(node.rotation, 4, {0, 0, 0, 1}));
    const Numbers scale = numbers_of(node.scale, 3, {1, 1, 1});
    NodeFrame frame{point_of(numbers_of(node.translation, 3, {}))};
    for (int axis = 0; axis < 3; ++axis) frame.axes[axis] = turned(rotation, frame.axes[axis]) * scale[axis];
    return frame;
}

NodeFrame within(const NodeFrame& outer, NodeFrame frame) {
    frame.origin = outer.origin + outer.turn(frame.origin);
    for (Point& axis : frame.axes) {
        axis = outer.turn(axis);
        if (longest_side(axis) > 1e9) throw_damaged("a node's scale is far too large");
    }
    return frame;
}

void read_texture_transform(const tinygltf::Value& transform, Look& look) {
    const auto pair = [&](const char* key, double absent) {
        if (transform.Get(key).ArrayLen() != 2) return Numbers{absent, absent};
        return numbers_of(
            {transform.Get(key).Get(0).GetNumberAsDouble(), transform.Get(key).Get(1).GetNumberAsDouble()}, 2,
            {});
    };
    const Numbers scale = pair("scale", 1);
    const double radians = numbers_of({transform.Get("rotation").GetNumberAsDouble()}, 1, {})[0];
    const auto angle = static_cast<Angle>(std::lround(std::fmod(radians / std::numbers::pi, 2) * half_turn));
    const double s = std::ldexp(sine(angle), -sine_bits);
    const double c = std::ldexp(cosine(angle), -sine_bits);
    look.uv_frame = {point_of(pair("offset", 0)), {Point{c, -s, 0} * scale[0], Point{s, c, 0} * scale[1]}};
    if (transform.Get("texCoord").IsInt()) look.uv_set = transform.Get("texCoord").GetNumberAsInt();
}

/// Gives its name among the mesh's pictures.
std::string add_picture(Reading& reading, int texture, bool cuts_out) {
    const int index = item_at(reading.file->textures, texture, "texture").source;
    const tinygltf::Image& image = item_at(reading.file->images, index, "image");
    std::string name = "image " + std::to_string(index);
    if (!image.name.empty()) name += " '" + image.name.substr(0, limits::name_bytes) + "'";
    if (cuts_out) name += " with alpha";
    const auto [found, is_new] = reading.mesh.pictures.try_emplace(name);
    if (!is_new || !reading.has_room_for_pictures || reading.reporter.has_enough()) return name;
    found->second =
        reading.file.read_picture(index, reading.source.file.place + ", " + name, reading.reporter)
            .value_or(Picture{});
    for (Pixel& pixel : found->second.pixels) pixel.alpha = cuts_out ? pixel.alpha : 255;
    reading.has_room_for_pictures = check_pictures(reading.mesh, reading.source.file.place, reading.reporter);
    return name;
}

Look look_of(Reading& reading, int index) {
    if (index < 0) return {};
    const tinygltf::Material& material = item_at(reading.file->materials, index, "material");
    const tinygltf::TextureInfo& texture = material.pbrMetallicRoughness.baseColorTexture;
    Look look{numbers_of(material.pbrMetallicRoughness.baseColorFactor, 4, {1, 1, 1, 1})};
    if (texture.index < 0) return look;
    look.texture = add_picture(reading, texture.index, material.alphaMode != "OPAQUE");
    look.uv_set = texture.texCoord;
    const auto transform = texture.extensions.find("KHR_texture_transform");
    if (transform != texture.extensions.end() && transform->second.IsObject())
        read_texture_transform(transform->second, look);
    return look;
}

std::vector<MeshCorner> read_corners(const GltfFile& file, const tinygltf::Primitive& primitive,
                                     const NodeFrame& frame, const Look& look) {
    const auto attribute = [&](const std::string& name) {
        const auto found = primitive.attributes.find(name);
        return found == primitive.attributes.end() ? std::vector<Numbers>{}
                                                   : file.read_accessor(found->second);
    };
    const std::vector<Numbers> positions = attribute("POSITION");
    const std::vector<Numbers> colors = attribute("COLOR_0");
    const std::vector<Numbers> uvs = attribute("TEXCOORD_" + std::to_string(look.uv_set));
    if (!look.texture.empty() && uvs.size() < positions.size())
        throw GltfFault("has a textured mesh with no UVs; unwrap the model and export it with UVs");

    std::vector<MeshCorner> corners(positions.size());
    for (std::size_t index = 0; index < corners.size(); ++index) {
        MeshCorner& corner = corners[index];
        corner.position = frame.origin + frame.turn(point_of(positions[index]));
        for (std::size_t channel = 0; channel < corner.tint.size(); ++channel)
            corner.tint[channel] =
                to_srgb(look.factor[channel] * (index < colors.size() ? colors[index][channel] : 1));
        if (look.texture.empty()) continue;
        const Point uv = look.uv_frame.origin + look.uv_frame.turn(point_of(uvs[index]));
        corner.u = uv.x;
        corner.v = uv.y;
    }
    return corners;
}

/// The places in a primitive's order of the triangle that ends at `last`.
std::array<std::size_t, 3> places_of(int mode, std::size_t last) {
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return {0, last - 1, last};
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && last % 2 == 1) return {last - 1, last - 2, last};
    return {last - 2, last - 1, last};
}

void add_primitive(Reading& reading, const tinygltf::Primitive& primitive, const NodeFrame& frame,
                   MeshObject& object) {
    if (++reading.primitives > most_primitives) throw GltfFault("has over 100,000 primitives; join some");
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES) return;
    const bool is_drawn = !is_collision_name(object.name);
    const Look look = is_drawn ? look_of(reading, primitive.material) : Look{};
    const std::vector<MeshCorner> corners = read_corners(reading.file, primitive, frame, look);
    const bool indexed = primitive.indices >= 0;
    const std::vector<Numbers> indices =
        indexed ? reading.file.read_accessor(primitive.indices) : std::vector<Numbers>{};
    const auto corner = [&](std::size_t place) {
        return indexed ? item_at(corners, static_cast<int>(indices[place][0]), "vertex") : corners[place];
    };

    const std::size_t count = indexed ? indices.size() : corners.size();
    for (std::size_t last = 2; last < count; last += primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        if (++reading.triangles > ModelSource{}.most_triangles())
            throw GltfFault("has over a million triangles; simplify it");
        auto [a, b, c] = places_of(primitive.mode, last);
        if (frame.mirrors()) std::swap(b, c);
        object.triangles.push_back({{corner(a), corner(b), corner(c)}, look.texture});
    }
}

void add_node(Reading& reading, int index, int parent, const NodeFrame& outer, int depth) {
    const tinygltf::Node& node = item_at(reading.file->nodes, index, "node");
    const PlacedNode placed{static_cast<int>(reading.mesh.objects.size()), outer,
                            within(outer, local_frame(node))};
    if (!reading.nodes.try_emplace(index, placed).second) throw_damaged("a node is in its tree twice");
    if (depth > deepest_node) throw GltfFault("has nodes over 100 deep; join some");

    // A skinned mesh's vertices are in the scene's frame already.
    const bool skinned = node.skin >= 0;
    MeshObject object{.name = node.name, .parent = parent, .pivot = placed.own.origin};
    if (node.mesh >= 0) {
        for (const tinygltf::Primitive& primitive :
             item_at(reading.file->meshes, node.mesh, "mesh").primitives) {
            add_primitive(reading, primitive, skinned ? NodeFrame{} : placed.own, object);
            reading.deforms = reading.deforms || skinned || !primitive.targets.empty();
        }
    }
    reading.mesh.objects.push_back(std::move(object));
    for (const int child : node.children) add_node(reading, child, placed.object, placed.own, depth + 1);
}

}  // namespace

std::optional<Mesh> read_gltf(const ModelSource& source, Reporter& reporter) try {
    const GltfFile file(source);
    ErrorCount problems(reporter);
    Reading reading{file, source, problems};
    for (const int node : item_at(file->scenes, std::max(file->defaultScene, 0), "scene").nodes)
        add_node(reading, node, no_parent, {}, 1);
    reading.mesh.animations = read_animations(file, reading.nodes);
    if (reading.deforms) {
        reporter.warning(ProblemId::bad_model, source.file.place,
                         {"has a skeleton or shape keys, which are left out, so that mesh keeps one pose; to "
                          "animate it, make each limb an object of its own"});
    }
    if (problems.any()) return std::nullopt;
    return std::move(reading.mesh);
} catch (const GltfFault& fault) {
    reporter.error(ProblemId::bad_model, source.file.place, {fault.what()});
    return std::nullopt;
}

}  // namespace ws
