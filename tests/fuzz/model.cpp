// Models: OBJ with its MTL, and glTF. What the packer makes of one, the engine has to accept.

#include "core/base/byte_stream.hpp"
#include "fuzz/playground.hpp"
#include "pack/fit.hpp"
#include "pack/gltf.hpp"
#include "pack/import.hpp"

namespace ws::fuzz {
namespace {

constexpr std::size_t glb_header_bytes = 12;
constexpr std::size_t chunk_header_bytes = 8;

FolderFile write(EntryKind kind, const std::string& name, const std::string& place, Bytes bytes) {
    return {kind, name, scratch_file("game/" + place, bytes), place};
}

void import_and_play(const FolderFile& model) {
    static const FolderFile texture = write(EntryKind::texture, "icon", "textures/icon.png",
                                            project_file("experiences/puzzle/textures/star.png"));
    static PackMemo memo;
    Heard heard;
    const std::optional<ImportedAssets> assets = import_assets({model, texture}, UpAxis::y, memo, heard);
    if (!assets) return;
    std::vector<PackEntry> entries = playground_entries();
    std::erase_if(entries, [](const PackEntry& entry) {
        return entry.name == "door" || entry.kind == EntryKind::light;
    });
    for (const PackEntry& entry : assets->entries) put_entry(entries, entry);
    put_entry(entries, {EntryKind::scene, "start", blob_of("return {{size = {1, 1, 1}, model = 'door'}}")});
    const Experience* experience = open_entries(entries, heard);
    if (Game* game = experience != nullptr ? start_game(*experience, {}, heard) : nullptr)
        play_briefly(*game);
    require(!heard.has(ProblemId::damaged_package), heard.last.message.view());
}

/// As `ws64 import` does.
void fit(const FolderFile& model) {
    static const std::filesystem::path folder = scratch_file("fitted/experience.lua", {}).parent_path();
    Heard heard;
    fit_into_folder(model.path, folder, {.triangles = 16}, heard);
}

FolderFile write_obj(Bytes input) {
    Blobs parts = parts_of(input, 2);
    parts.resize(2);
    scratch_file("game/models/door.mtl", parts[1]);
    return write(EntryKind::model, "door", "models/door.obj", parts[0]);
}

Blobs obj_seeds() {
    const std::string cube =
        "v 0 0 0\nv 1 0 0\nv 0 1 0 1 0.5 0\nv 1 1 0\nv 0 0 1\nv 1 0 1\nv 0 1 1\nv 1 1 1\n";
    const std::string faces = "f 1 5 7 3\nf 2 4 8 6\nf 1 2 6 5\nf 3 7 8 4\nf 1 3 4 2\nf -4 -3 -1 -2\n";
    const Blob materials =
        blob_of("newmtl a\nKd 1 0.5 0\nd 1\nnewmtl b\nmap_Kd -s 2 2 -o 0.5 0 ../textures/icon.png\n");
    return {
        joined({blob_of("mtllib door.mtl\no door\n" + cube + "usemtl a\n" + faces + "o col_door\n" + faces),
                materials}),
        joined({blob_of("mtllib door.mtl\n" + cube +
                        "vt 0 0\nvt 3 0\nvt 3 2\nvn 0 0 1\ng leaf\nusemtl b\ns 1\n" +
                        "f 1/1/1 2/2/1 \\\n4/3/1 8/1/1 3/3/1 # bent\n"),
                materials}),
        blob_of(cube + faces + "o collision\nf 1 2 6 5\nf 1 3 4 2\nf 3 5 6 4\nf 1 5 3\nf 2 4 6\n")};
}

/// The parts are a GLB's two chunks, so that their lengths are always right. One part is a file as it is.
FolderFile write_gltf(Bytes input) {
    Blobs parts = parts_of(input, 2);
    if (parts.size() == 1) return write(EntryKind::model, "door", "models/door.glb", input);
    for (Blob& part : parts) part.resize((part.size() + 3) / 4 * 4, ' ');
    Blob file(glb_header_bytes + 2 * chunk_header_bytes + parts[0].size() + parts[1].size());
    ByteWriter writer(file);
    writer.bytes(as_bytes("glTF"));
    writer.u32(2);
    writer.u32(static_cast<std::uint32_t>(file.size()));
    for (const Blob& part : parts) {
        writer.u32(static_cast<std::uint32_t>(part.size()));
        writer.bytes(as_bytes({&part == parts.data() ? "JSON" : "BIN", 4}));
        writer.bytes(part);
    }
    return write(EntryKind::model, "door", "models/door.glb", file);
}

Blobs gltf_seeds() {
    Blobs all = project_files("experiences", ".glb", 4300);
    all.push_back(encode_glb(door_mesh()));
    const Blob whole_file = all.back();
    for (Blob& seed : all) {
        ByteReader file(Bytes(seed).subspan(glb_header_bytes));
        Blobs chunks;
        while (!file.rest().empty()) {
            const std::uint32_t size = file.u32();
            file.u32();
            chunks.push_back(blob_of(file.bytes(size)));
        }
        seed = joined(chunks);
    }
    all.push_back(whole_file);
    // What our own files do not use.
    all.push_back(joined({blob_of(R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"name":"a","children":[1],"matrix":[1,0,0,0,0,1,0,0,0,0,-1,0,0,0,0,1]},{"mesh":0,"scale":[1,2,1]}],
"meshes":[{"primitives":[{"mode":5,"material":0,"attributes":{"POSITION":0,"COLOR_0":1,"TEXCOORD_0":2}}]}],
"materials":[{"doubleSided":true,"alphaMode":"MASK","pbrMetallicRoughness":{"baseColorFactor":[1,1,0,1],
"baseColorTexture":{"index":0,"extensions":{"KHR_texture_transform":{"scale":[2,2],"rotation":1}}}}}],
"textures":[{"source":0,"sampler":0}],"samplers":[{"wrapS":33648,"wrapT":33071}],"images":[{"uri":"../textures/icon.png"}],
"animations":[{"channels":[{"sampler":0,"target":{"node":1,"path":"translation"}}],
"samplers":[{"input":3,"output":1,"interpolation":"CUBICSPLINE"}]}],
"accessors":[{"bufferView":0,"componentType":5120,"count":6,"type":"VEC3"},
{"bufferView":0,"componentType":5121,"normalized":true,"count":6,"type":"VEC3"},
{"bufferView":0,"componentType":5123,"normalized":true,"count":6,"type":"VEC2"},
{"bufferView":0,"componentType":5121,"count":2,"type":"SCALAR"}],
"bufferViews":[{"buffer":0,"byteLength":24}],"buffers":[{"byteLength":24}]})"),
                          {0, 1, 0, 2, 0, 0, 0, 3, 1, 2, 2, 0, 1, 4, 2, 3, 1, 1, 9, 9, 0, 7, 1, 2}}));
    return all;
}

}  // namespace

std::vector<Parser> parsers() {
    return {{[](Bytes input) { import_and_play(write_obj(input)); }, obj_seeds},
            {[](Bytes input) { import_and_play(write_gltf(input)); }, gltf_seeds},
            {[](Bytes input) { fit(write_obj(input)); }, obj_seeds},
            {[](Bytes input) { fit(write_gltf(input)); }, gltf_seeds}};
}

}  // namespace ws::fuzz
