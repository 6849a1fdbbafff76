// The files here are written by hand, so the reader is not only checked against the engine's own writer.

#include <bit>

#include "core/base/byte_stream.hpp"
#include "scratch_folder.hpp"
#include "support/models.hpp"

namespace ws::test {
namespace {

/// Accessor 0 is a triangle that faces up, 1 its UVs, 2 the times 0 and 1, and 3 the values of two keys.
struct Gltf : ScratchFolder {
    std::string nodes = R"({"mesh": 0})";
    std::string material = "{}";
    std::string uri = "a.bin";
    std::string more;
    std::vector<float> keys{0, 0, 0, 1, 0, 0, 0, 1};

    std::string text() const {
        return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [)" + nodes + R"(],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": )" +
               material + R"(}],
            "buffers": [{"byteLength": 100, "uri": ")" +
               uri + R"("}],
            "bufferViews": [{"buffer": 0, "byteLength": 100}, {"buffer": 0, "byteLength": 100, "byteStride": 16}],
            "accessors": [
                {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
                {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 2, "type": "SCALAR"},
                {"bufferView": 1, "byteOffset": 68, "componentType": 5126, "count": 2, "type": "VEC4"}])" +
               more + "}";
    }

    void write_model() const {
        std::vector<float> numbers{-1, 0, 1, 1, 0, 1, 0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 1};
        numbers.insert(numbers.end(), keys.begin(), keys.end());
        std::vector<Byte> buffer(100);
        ByteWriter out(buffer);
        for (const float number : numbers) out.u32(std::bit_cast<std::uint32_t>(number));
        write("models/a.bin", as_text(buffer));
        write("models/a.gltf", text());
    }

    const Model& model() {
        write_model();
        if (const auto packed = packs(UpAxis::z); !packed) throw std::runtime_error(packed.message());
        return *game->model("a");
    }

    /// Of the last sub-object, which is node 1.
    Displacement animated(const std::string& path, Tick tick, const std::string& interpolation = "LINEAR") {
        more =
            R"(, "animations": [{"name": "go", "channels": [{"sampler": 0, "target": {"node": 1, "path": ")" +
            path + R"("}}], "samplers": [{"input": 2, "output": 3, "interpolation": ")" + interpolation +
            R"("}]}])";
        const Rig& rig = model().rig;
        return displacement_at(rig.animations[0], static_cast<int>(rig.sub_objects.size() - 1), tick * whole);
    }
};

TEST_F(Gltf, AppliesTheTreesTransformsWithYUp) {
    nodes =
        R"({"children": [1], "rotation": [0, 0.70710678, 0, 0.70710678]}, {"mesh": 0, "scale": [3, 1, 1]})";
    EXPECT_EQ(model().bounds, (Box{{-1000, 0, -3000}, {1000, 0, 3000}}));
    nodes = R"({"mesh": 0, "matrix": [-2,0,0,0, 0,1,0,0, 0,0,1,0, 5,5,5,1]})";
    EXPECT_EQ(model().bounds.max.x, 2000);
    EXPECT_EQ(model().vertices[0].color, (Color{255, 255, 255})) << "a mirrored face still looks up";
}

TEST_F(Gltf, TurnsAmountsOfLightIntoTheColoursThatWerePicked) {
    material = R"({"baseColorFactor": [1, 0.2158605, 0, 1]})";
    EXPECT_EQ(model().vertices[0].color, (Color{255, 128, 0}));
}

TEST_F(Gltf, TakesItsTextureAndNamesOneThatIsTooLarge) {
    material =
        R"({"baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 2]}}}})";
    more = R"(, "textures": [{"source": 0}], "images": [{"uri": "old%20wood.png", "name": "wood"}])";
    write_model();
    EXPECT_TRUE(is_refused(ProblemId::bad_model, {"models/a.gltf", "old wood.png", "no such file"}));
    write_png("models/old wood.png");
    EXPECT_EQ(model().surfaces[0].texture->palette[1], (Color{0, 0, 255}));
    EXPECT_EQ(model().vertices[1].u, 512);
    write("models/old wood.png", as_text(encode_png(std::vector<std::uint32_t>(65), 65, 1)));
    EXPECT_TRUE(is_refused(ProblemId::bad_texture, {"models/a.gltf", "'wood'", "65x1", "ws64 import"}));
}

TEST_F(Gltf, ReadsOnlyFilesThatTheWatcherSees) {
    EXPECT_TRUE(affects_package("models/props/a.bin"));
    for (const std::string& outside :
         {std::string("../a.bin"), std::string("../../a.bin"), (root / "models/a.bin").native()}) {
        uri = outside;
        write_model();
        copy_file(root / "models/a.bin", root / "a.bin", std::filesystem::copy_options::overwrite_existing);
        EXPECT_TRUE(is_refused(ProblemId::bad_model, {"put it beside the model"}));
    }
}

TEST_F(Gltf, GivesAnimationsInTheModelsFrame) {
    nodes =
        R"({"children": [1], "rotation": [0, 0.70710678, 0, 0.70710678], "scale": [2, 2, 2]}, {"name": "arm", "mesh": 0, "translation": [1, 0, 0]})";
    keys = {1, 0, 0, 0, 2, 0, 0, 0};
    EXPECT_EQ(animated("translation", 15).pos, (Vec3{0, 0, -1000}));
    EXPECT_EQ(animated("translation", 15, "STEP").pos, Vec3{});
    keys = {1, 1, 1, 0, 3, 1, 1, 0};
    EXPECT_EQ(animated("scale", 30).scale, (Vec3{1000, 1000, 3000}));
    keys = {0,           0, 0, 1,
            0.96592583F, 0, 0, 0.25881905F};  // 150 degrees about its own X, which is the model's -Z.
    const Vec3 up = turned_axes(animated("rotation", 6).rot)[1];
    EXPECT_NEAR(arctangent(up.x, up.y), 30 * degree, 2);

    const Rig served = game->served("a");
    EXPECT_EQ(std::tuple(served.animations[0].name, served.animations[0].length,
                         served.animations[0].tracks.size()),
              std::tuple("go", 30, 0U));
}

TEST_F(Gltf, FlattensASkinWithAWarning) {
    nodes = R"({"mesh": 0, "skin": 0, "scale": [9, 9, 9]})";
    EXPECT_EQ(model().bounds.max.x, 1000);
    EXPECT_TRUE(reported(problems, ProblemId::bad_model, {"skeleton"}));
}

TEST_F(Gltf, RefusesToTiltACollisionShape) {
    write("models/a.glb", glb_of({{box_object("lid", {}, {1, 1, 1}), box_object("col_lid", {}, {1, 1, 1}, 0)},
                                  {steady_animation("open", 0, 10, {}, 90, {1, 0, 0})}}));
    EXPECT_TRUE(is_refused(ProblemId::bad_model, {"'lid'", "'open'", "vertical axis"}));
}

TEST_F(Gltf, RefusesDamageWithItsCause) {
    const std::string sound = text();
    const std::string deep = std::string(100000, '[') + std::string(100000, ']');
    for (const auto& [from, to, cause] : std::initializer_list<std::array<std::string, 3>>{
             {R"("mesh": 0)", R"("mesh": 7)", "lacks the mesh 7"},
             {R"("mesh": 0)", R"("children": [0])", "twice"},
             {R"("mesh": 0)", R"("mesh": 0, "scale": [1e300, 1, 1])", "too large"},
             {R"("mesh": 0)", R"("extras": )" + deep, "nests"},
             {R"("count": 3)", R"("count": 9)", "does not fit"},
             {R"("buffer": 0)", R"("buffer": 0, "byteOffset": 4)", "runs past"},
             {R"("scenes")", R"("extensionsRequired": ["KHR_draco_mesh_compression"], "scenes")",
              "KHR_draco"},
             {"{", "", "damaged"}}) {
        write_model();
        write("models/a.gltf", std::string(sound).replace(sound.find(from), from.size(), to));
        EXPECT_TRUE(is_refused(ProblemId::bad_model, {"models/a.gltf", cause}));
    }
}

TEST_F(Gltf, RefusesAGlbThatIsCutShortAnywhere) {
    const std::string file = glb_of({{box_object("a", {}, {1, 1, 1})}});
    for (std::size_t size = 0; size < file.size(); size += size < 32 ? 1 : 37) {
        write("models/a.glb", file.substr(0, size));
        EXPECT_TRUE(is_refused(ProblemId::bad_model, {"models/a.glb"})) << size;
    }
}

TEST_F(Gltf, RefusesAGlbWhoseBufferIsEmptyOrRunsPastItsEnd) {
    for (const auto& [buffer_size, chunk_size, cause] :
         {std::tuple{"0 ", 4, "empty"}, {"12", 12, "cut short"}}) {
        const std::string json =
            R"({"asset":{"version":"2.0"},"buffers":[{"byteLength":)" + std::string(buffer_size) + "}]}   ";
        std::vector<Byte> file(32 + json.size());
        ByteWriter out(file);
        out.bytes(as_bytes("glTF"));
        for (const std::size_t field : {std::size_t{2}, file.size(), json.size()})
            out.u32(static_cast<std::uint32_t>(field));
        out.bytes(as_bytes("JSON" + json));
        out.u32(chunk_size);
        out.bytes(as_bytes("BIN"));
        write("models/a.glb", as_text(file));
        EXPECT_TRUE(is_refused(ProblemId::bad_model, {"models/a.glb", cause}));
    }
}

TEST_F(Gltf, SharesNoNameWithAnObj) {
    write_model();
    write("models/a.obj", "");
    EXPECT_TRUE(is_refused(ProblemId::name_clash, {"only in its extension"}));
}

}  // namespace
}  // namespace ws::test
