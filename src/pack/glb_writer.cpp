// Each object becomes a node that rests at its pivot, unturned and unscaled, so that a key's displacement is
// the node's own turn and scale. Every number is a float in the one buffer.

#include <bit>
#include <set>
#include <sstream>

#include <tiny_gltf.h>

#include "core/base/byte_stream.hpp"
#include "core/package/format.hpp"
#include "pack/gamma.hpp"
#include "pack/gltf.hpp"

namespace ws {
namespace {

int add_view(tinygltf::Model& model, Bytes bytes) {
    std::vector<Byte>& data = model.buffers.front().data;
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    data.insert(data.end(), bytes.begin(), bytes.end());
    data.resize((data.size() + 3) / 4 * 4);
    return static_cast<int>(model.bufferViews.size() - 1);
}

int add_accessor(tinygltf::Model& model, int type, const std::vector<double>& numbers) {
    const std::size_t width = tinygltf::GetNumComponentsInType(type);
    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = type;
    accessor.count = numbers.size() / width;
    accessor.minValues.assign(width, HUGE_VAL);
    accessor.maxValues.assign(width, -HUGE_VAL);
    std::vector<Byte> bytes(numbers.size() * sizeof(float));
    ByteWriter out(bytes);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto number = static_cast<float>(numbers[index]);
        out.u32(std::bit_cast<std::uint32_t>(number));
        accessor.minValues[index % width] = std::min<double>(accessor.minValues[index % width], number);
        accessor.maxValues[index % width] = std::max<double>(accessor.maxValues[index % width], number);
    }
    accessor.bufferView = add_view(model, bytes);
    return static_cast<int>(model.accessors.size() - 1);
}

void append(std::vector<double>& numbers, Point point) {
    numbers.insert(numbers.end(), {point.x, point.y, point.z});
}

/// An empty name is plain colour. Returns its number.
int add_material(tinygltf::Model& model, const Mesh& mesh, const std::string& texture) {
    tinygltf::Material& material = model.materials.emplace_back();
    material.pbrMetallicRoughness.metallicFactor = 0;
    if (!texture.empty()) {
        const Picture& picture = mesh.pictures.at(texture);
        if (std::any_of(picture.pixels.begin(), picture.pixels.end(), is_clear)) material.alphaMode = "MASK";
        const int number = static_cast<int>(model.images.size());
        material.pbrMetallicRoughness.baseColorTexture.index = number;
        model.textures.emplace_back().source = number;
        tinygltf::Image& image = model.images.emplace_back();
        image.mimeType = "image/png";
        image.bufferView = add_view(model, encode_png(picture));
    }
    return static_cast<int>(model.materials.size() - 1);
}

tinygltf::Primitive make_primitive(tinygltf::Model& model, const MeshObject& object,
                                   const std::string& texture) {
    std::vector<double> positions;
    std::vector<double> colors;
    std::vector<double> uvs;
    for (const MeshTriangle& triangle : object.triangles) {
        if (triangle.texture != texture) continue;
        for (const MeshCorner& corner : triangle.corners) {
            append(positions, corner.position - object.pivot);
            for (const double channel : corner.tint) colors.push_back(to_linear(channel));
            uvs.insert(uvs.end(), {corner.u, corner.v});
        }
    }
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes["POSITION"] = add_accessor(model, TINYGLTF_TYPE_VEC3, positions);
    primitive.attributes["COLOR_0"] = add_accessor(model, TINYGLTF_TYPE_VEC3, colors);
    if (!texture.empty()) primitive.attributes["TEXCOORD_0"] = add_accessor(model, TINYGLTF_TYPE_VEC2, uvs);
    return primitive;
}

/// JSON is UTF-8, and an OBJ's names may be in any encoding.
std::string json_name(const std::string& name) {
    std::string kept = name.substr(0, limits::name_bytes);
    const auto is_foreign = [](unsigned char letter) { return letter >= 0x80; };
    if (!format::is_valid_id(kept)) std::replace_if(kept.begin(), kept.end(), is_foreign, '_');
    return kept;
}

Point rest_of(const Mesh& mesh, int number) {
    const MeshObject& object = mesh.objects[number];
    return object.parent == no_parent ? object.pivot : object.pivot - mesh.objects[object.parent].pivot;
}

void add_nodes(tinygltf::Model& model, const Mesh& mesh) {
    std::map<std::string, int> materials;
    model.nodes.resize(mesh.objects.size());
    for (int number = 0; number < std::ssize(mesh.objects); ++number) {
        const MeshObject& object = mesh.objects[number];
        tinygltf::Node& node = model.nodes[number];
        node.name = json_name(object.name);
        append(node.translation, rest_of(mesh, number));
        (object.parent == no_parent ? model.scenes.front().nodes : model.nodes[object.parent].children)
            .push_back(number);
        if (object.triangles.empty()) continue;

        node.mesh = static_cast<int>(model.meshes.size());
        std::vector<tinygltf::Primitive>& primitives = model.meshes.emplace_back().primitives;
        std::set<std::string> textures;
        for (const MeshTriangle& triangle : object.triangles) textures.insert(triangle.texture);
        for (const std::string& texture : textures) {
            if (!materials.contains(texture)) materials[texture] = add_material(model, mesh, texture);
            primitives.emplace_back(make_primitive(model, object, texture)).material = materials[texture];
        }
    }
}

void add_animation(tinygltf::Model& model, const Mesh& mesh, const MeshAnimation& source) {
    tinygltf::Animation& animation = model.animations.emplace_back();
    animation.name = source.name;
    std::vector<double> seconds;
    for (Tick tick = 0; tick <= source.length; ++tick) seconds.push_back(1.0 * tick / ticks_per_second);
    const int times = add_accessor(model, TINYGLTF_TYPE_SCALAR, seconds);
    const auto add_channel = [&](int node, const char* path, int type, const std::vector<double>& values) {
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = static_cast<int>(animation.samplers.size());
        channel.target_node = node;
        channel.target_path = path;
        tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
        sampler.input = times;
        sampler.output = add_accessor(model, type, values);
    };
    for (const auto& [object, keys] : source.tracks) {
        std::vector<double> places;
        std::vector<double> turns;
        std::vector<double> scales;
        for (const MeshKey& key : keys) {
            append(places, rest_of(mesh, object) + key.pos);
            append(turns, key.rot.axis);
            turns.push_back(key.rot.w);
            append(scales, key.scale);
        }
        add_channel(object, "translation", TINYGLTF_TYPE_VEC3, places);
        add_channel(object, "rotation", TINYGLTF_TYPE_VEC4, turns);
        add_channel(object, "scale", TINYGLTF_TYPE_VEC3, scales);
    }
}

}  // namespace

std::vector<Byte> encode_glb(const Mesh& mesh) {
    tinygltf::Model model;
    model.asset.generator = "ws64 import";
    model.buffers.emplace_back();
    model.scenes.emplace_back();
    model.defaultScene = 0;
    add_nodes(model, mesh);
    for (const MeshAnimation& animation : mesh.animations) {
        if (!animation.tracks.empty()) add_animation(model, mesh, animation);
    }
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    writer.WriteGltfSceneToStream(&model, stream, /*prettyPrint=*/false, /*writeBinary=*/true);
    const std::string file = stream.str();
    return {file.begin(), file.end()};
}

}  // namespace ws
