// Data files: the manifest, a scene and a layout in Lua, and a mod's in CDML.

#include "core/session/data_reader.hpp"
#include "fuzz/playground.hpp"
#include "fuzz/watched_heap.hpp"
#include "pack/bake.hpp"
#include "studio/blocks/facets.hpp"
#include "studio/folders/lua_source.hpp"
#include "studio/folders/scene_reader.hpp"
#include "studio/mods/content_files.hpp"
#include "studio/mods/layers.hpp"

namespace ws::fuzz {
namespace {

using namespace worlds;

const Experience* open_with(std::initializer_list<PackEntry> changed, Output& output) {
    std::vector<PackEntry> entries = playground_entries();
    for (const PackEntry& entry : changed) put_entry(entries, entry);
    reset_heaps();
    return open_entries(entries, output);
}

Block reader_block() {
    static const Memory memory(DataReader::block_bytes());
    return memory.block();
}

void read_manifest(Bytes input) {
    Heard heard;
    reset_heaps();
    read_manifest_text(as_text(input), heard);
    with_text_field(as_text(input), "start", "'cave'");
}

/// As the packer does, with its light, and then as a player does.
void play_scene(Bytes input) {
    Heard heard;
    const PackEntry file{EntryKind::scene, "start", blob_of(input)};
    const Experience& draft = *open_with({file}, heard);
    EntrySet named;
    DataReader reader(draft.package, reader_block(), heard);
    const Scene* scene = reader.scene(draft.package.find(file.kind, file.name), named, draft.shapes);
    if (scene == nullptr) return;
    const Blob light = bake_light(*scene, {});
    // With no shadows it keeps the light of another scene, as a hostile package could.
    const Experience& packed =
        light.empty() ? draft : *open_with({file, {EntryKind::light, "start", light}}, heard);
    if (Game* game = start_game(packed, {}, heard)) play_briefly(*game);
    require(!heard.has(ProblemId::damaged_package), "the light that was baked loads");
}

void show_layout(Bytes input) {
    Heard heard;
    const Experience& experience = *open_with(
        {{EntryKind::layout, "menu", blob_of(input)},
         {EntryKind::scene, "start", blob_of("return {}")},
         {EntryKind::client_script, "main", blob_of("local root = ui.load('menu') pcall(ui.open, root)")}},
        heard);
    EntrySet named;
    DataReader reader(experience.package, reader_block(), heard);
    if (!reader.layout(experience.package.find(EntryKind::layout, "menu"), named, true)) return;
    if (Game* game = start_game(experience, {.strict = true}, heard)) play_briefly(*game);
}

/// As the build mode does with a folder. What it saves is Lua.
void edit_scene(Bytes input) {
    Heard heard;
    reset_heaps();
    beyond_plain_values(as_text(input));
    const std::optional<SceneNode> scene = read_scene_text("start", as_text(input), heard);
    if (!scene) return;
    const std::string saved = scene_text(*scene);
    read_scene_text("start", saved, heard);
    require(!heard.has(ProblemId::syntax_error) && !heard.has(ProblemId::script_error), saved);
}

Blobs lua_seeds(std::string_view part) {
    Blobs all = project_files("tests", part, 1500);
    for (const char* folder : {"templates", "experiences"}) {
        for (Blob& file : project_files(folder, part, 700)) all.push_back(std::move(file));
    }
    return all;
}

/// The few files of the built-in mods that others name.
const Resources& named_resources() {
    static const Resources resources = [] {
        Resources few;
        for (const std::string name :
             {"core:blocks/fluid/air.cdml", "core:models/cube.cdml", "core:models/slope.cdml",
              "core:themes/day.cdml", "core:icons/coin.png", "core:actors/box.cdml", "core:hub.cdml"})
            few[name] = {project_file("mods/core/data/core/" + name.substr(name.find(':') + 1)), name};
        return few;
    }();
    return resources;
}

constexpr std::array<std::string_view, 7> mod_folders{"/blocks/", "/models/",    "/items/", "/actors/",
                                                      "/themes/", "/templates/", "/hub"};

/// The first byte picks a folder of a mod, and the rest is a file in it.
void read_mod_file(Bytes input) {
    if (input.empty() || input[0] >= mod_folders.size()) return;
    const std::string folder(mod_folders.at(input[0]).substr(1));
    Content content{.resources = named_resources()};
    content.resources["core:" + folder + (folder.ends_with('/') ? "new.cdml" : ".cdml")] = {
        blob_of(input.subspan(1)), "new.cdml"};
    Heard heard;
    reset_heaps();
    if (!read_content(content, heard)) return;
    for (const BlockType& type : content.blocks.all()) {
        for (const worlds::Piece& piece : content.blocks.pieces_of({type.id, {{"turn", "90"}}}))
            facets_of(piece, content.blocks, {0, unit, 0});
    }
    for (const ActorType& actor : content.actors) content.node_of({.kind = actor.id, .state = actor.state});
    for (const auto& [id, plan] : content.plans) {
        ydoc::Document world(1);
        std::ignore = grow_room(world, {.id = "start", .size = {8, 8, 8}}, content, id, 1, heard);
    }
}

Blobs mod_file_seeds() {
    Blobs all;
    for (std::size_t place = 0; place < mod_folders.size(); ++place) {
        for (const Blob& file : project_files("mods", mod_folders.at(place), 1200)) {
            if (file.back() == '\n' && as_text(file).find("function") == std::string_view::npos)
                all.push_back(after(static_cast<Byte>(place), file));
        }
    }
    all.push_back(after(
        5, as_bytes(R"({title: T, theme: "core:themes/day", steps: [{scatter: 3, from: [0 0 0], to: [3 0 3],
        apart: 1, steps: [{fill: "core:blocks/fluid/air", from: [0 0 0], to: [1 1 1], grow: [1 1 1]},
        {place: "core:actors/box", at: [0 1 0]}]}]})")));
    return all;
}

void open_bundle(Bytes input) {
    Heard heard;
    const std::optional<ModFiles> files = from_bundle(input, "bundle", heard);
    const std::optional<Mod> mod = files ? read_mod_manifest(*files, "bundle", heard) : std::nullopt;
    if (!mod || !order_mods({{{{std::string(core_mod)}}}, *mod}, {mod->id}, heard)) return;
    Content content;
    Layers layers(content, heard);
    layers.add({{{std::string(core_mod)}}}, {});
    layers.add(*mod, *files);
}

Blobs bundle_seeds() {
    return {project_file("tests/samples/format-1.mod"),
            to_bundle({{"mod.cdml", {project_file("mods/garden/mod.cdml")}}, {"datapack/scenes/a.lua", {}}})};
}

}  // namespace

std::vector<Parser> parsers() {
    return {{read_manifest, [] { return lua_seeds("/experience.lua"); }},
            {play_scene, [] { return lua_seeds("/scenes/"); }},
            {show_layout, [] { return lua_seeds("/ui/"); }},
            {edit_scene, [] { return lua_seeds("/scenes/"); }},
            {read_mod_file, mod_file_seeds},
            {open_bundle, bundle_seeds}};
}

}  // namespace ws::fuzz
