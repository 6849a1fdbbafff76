// Shared documents: Yjs updates, sync and awareness, a world's log, and a world that a peer has filled with
// anything at all.

#include "formats/ydoc/random_edits.hpp"
#include "formats/ydoc/sync.hpp"
#include "formats/ydoc/undo.hpp"
#include "fuzz/fuzzer.hpp"
#include "studio/export/players.hpp"
#include "studio/export/room_scene.hpp"
#include "studio/folders/scene_reader.hpp"
#include "studio/mods/home.hpp"
#include "studio/worlds/room_blocks.hpp"
#include "studio/worlds/world_log.hpp"

namespace ws::fuzz {
namespace {

using namespace worlds;
using worlds::Cell;
using worlds::Room;
using ydoc::Document;
using ydoc::Object;
using ydoc::Value;

constexpr ydoc::ClientId own_client = 77;
constexpr std::size_t most_messages = 8;

/// False if it was refused.
bool accepts(const std::function<void()>& take) {
    try {
        take();
        return true;
    } catch (const ydoc::Error&) {
        return false;
    }
}

/// Edits of our own come between the updates, and are undone at the end.
void apply_updates(Bytes input) {
    Document document(own_client);
    ydoc::UndoHistory history(document);
    const ydoc::Subscription watch = document.observe([](const ydoc::Event& event) {
        for (const ydoc::Change& change : event.changes) change.container.root();
    });
    ydoc::test::RandomEdits edits(1);
    for (const Blob& update : parts_of(input, most_messages)) {
        if (!accepts([&] { document.apply(update); })) continue;
        if (update.size() % 2 == 0) edits.transaction(document);
    }
    if (history.undo()) history.redo();
    ydoc::test::contents(document);
    Document copy(own_client + 1);
    require(accepts([&] { copy.apply(document.encode()); }), "what a document encodes can be applied");
}

Blobs update_seeds() {
    Blobs all;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        ydoc::test::RandomEdits edits(seed);
        std::array documents{Document(1), Document(2)};
        Blobs updates;
        for (std::size_t turn = 0; turn < 1 + seed / 2; ++turn) {
            Document& writer = documents.at(turn % 2);
            const ydoc::Bytes known = writer.state_vector();
            edits.transaction(writer);
            updates.push_back(writer.encode_since(known));
            if (seed % 3 != 0) documents.at(1 - turn % 2).apply(updates.back());
        }
        if (seed % 4 == 0) std::reverse(updates.begin(), updates.end());
        all.push_back(joined(updates));
        all.push_back(documents[0].encode());
    }
    return all;
}

/// As a host does: what one peer says is passed on, and must not make another hang up.
void relay_messages(Bytes input) {
    Document document(own_client);
    ydoc::Awareness awareness(own_client);
    awareness.set(Object{{"name", "Host"}});
    document.map("map").set("a", 1);
    Blobs passed_on;
    const ydoc::Connection to_other(document, awareness,
                                    [&](Blob message) { passed_on.push_back(std::move(message)); });
    {
        ydoc::Connection to_stranger(document, awareness, [](const Blob& /*message*/) {});
        for (const Blob& message : parts_of(input, most_messages)) {
            accepts([&] { document.is_unrelated_to(ydoc::read_message(message).payload); });
            accepts([&] { to_stranger.receive(message); });
            awareness.tick(ydoc::Awareness::timeout / 3);
        }
    }
    Document others(own_client + 1);
    ydoc::Awareness others_awareness(own_client + 1);
    ydoc::Connection to_host(others, others_awareness, [](const Blob& /*message*/) {});
    for (const Blob& message : passed_on)
        require(accepts([&] { to_host.receive(message); }), "what a host passes on is accepted");
}

Blobs message_seeds() {
    Document document(1);
    ydoc::Awareness awareness(1);
    Blobs sent;
    const ydoc::Connection connection(document, awareness,
                                      [&](Blob message) { sent.push_back(std::move(message)); });
    awareness.set(
        ydoc::from_json(R"({"name": "Zo\u00eb\n", "claims": ["1f"], "at": [1.5e2, -2, null, true]})"));
    ydoc::test::RandomEdits(1).transaction(document);
    awareness.set(ydoc::Null{});
    return {joined(sent), sent[1], ydoc::refusal_message("no"), {3}};
}

const Content& content() {
    static const std::unique_ptr<Content> loaded = [] {
        Heard heard;
        return Home(scratch_file("home/empty", {}).parent_path(), {}).load({.mods = {{"garden"}}}, heard);
    }();
    require(loaded != nullptr, "the built-in mods load");
    return *loaded;
}

/// Each room becomes a scene's file, which is data whatever the world holds.
void open_world(Document& world) {
    Heard heard;
    read_info(world);
    read_saved_player(world, "ann");
    const std::vector<Room> rooms = read_rooms(world);
    const SceneNames names = scene_names(rooms, content());
    const Visit visit{"ann"};
    Needs needs;
    for (const Room& room : rooms) {
        const std::string text =
            scene_text(room_scene(world, room, {content(), visit, rooms, names, needs, heard}));
        read_scene_text(names.at(room.id), text, heard);
        require(!heard.has(ProblemId::syntax_error) && !heard.has(ProblemId::script_error), text);
    }
    for (const std::string& id : needs.textures) require(content().resources.contains(id + ".png"), id);
    for (const std::string& id : needs.hooks) require(content().has_hooks(id), id);
}

/// The first part is the file's start as it is. Each of the others becomes a record with its checksums.
void open_log(Bytes input) {
    Blobs parts = parts_of(input, most_messages);
    for (const Blob& update : std::span(parts).subspan(1)) add_record(parts[0], update);
    Heard heard;
    if (auto log = read_log(parts[0], "my.world", heard)) open_world(log->document);
}

/// Objects become maps as deep as a world has them.
void fill(const ydoc::Map& map, const Value& object, int depth) {
    if (object.as<Object>() == nullptr) return;
    for (const auto& [key, value] : *object.as<Object>()) {
        if (depth > 0 && value.as<Object>() != nullptr) {
            fill(map.set_map(key), value, depth - 1);
        } else {
            map.set(key, value);
        }
    }
}

Document document_of(std::string_view json) {
    Document world(own_client);
    accepts([&] {
        const Value roots = ydoc::from_json(json);
        if (roots.as<Object>() == nullptr) return;
        for (const auto& [name, root] : *roots.as<Object>()) fill(world.map(name), root, 2);
    });
    return world;
}

/// As JSON a world's values change without spoiling the bytes round them.
void open_json(Bytes input) {
    Document world = document_of(as_text(input));
    open_world(world);
}

Blobs json_seeds() {
    Blobs all;
    const auto add = [&](const std::function<void(Document&)>& furnish) {
        Document world(1);
        write_info(world, {.id = "1f", .name = "Test", .start = "hall"});
        write_room(world, {"hall", "Hall", "core:themes/day", 20, {16, 16, 16}, {{"sky", "#102030"}}});
        furnish(world);
        Object roots;
        for (const std::string_view root : world.roots()) roots.emplace(root, world.map(root).entries());
        all.push_back(blob_of(ydoc::to_json(roots)));
    };
    for (const BlockType& type : content().blocks.all()) {
        if (type.id.ends_with("/slab")) continue;
        BlockState state{type.id};
        for (const Property& property : type.properties) state.properties[property.name] = property.initial;
        add([&](Document& world) {
            for (const Cell cell : {Cell{}, {1, 0, 0}})
                world.map(blocks_root("hall")).set(key_of(cell), to_text(state));
        });
    }
    for (const ActorType& type : content().actors) {
        Entity entity{"a",
                      type.id,
                      "hall",
                      "",
                      1,
                      {{unit, 0, 0}, 45 * degree},
                      type.state,
                      {{"name", "walk"}},
                      {{"core:items/coin", 2}}};
        for (const Property& property : type.properties)
            entity.state[property.name] = value_of(property, property.initial);
        add([&](Document& world) {
            write_entity(world, entity);
            write_entity(world, {"b",
                                 std::string(box_actor),
                                 "hall",
                                 "a",
                                 2,
                                 {},
                                 {{"tags", ydoc::List{"x"}}, {"data", Object{{"n", 1}}}}});
            write_player(world, "ann", "a");
        });
    }
    return all;
}

Blobs log_seeds() {
    const Blob sample = project_file("tests/samples/format-1.world");
    const Blob header = blob_of(Bytes(sample).first(6));
    return {sample, joined({header, document_of(as_text(json_seeds().back())).encode()})};
}

}  // namespace

std::vector<Parser> parsers() {
    return {{apply_updates, update_seeds},
            {relay_messages, message_seeds},
            {open_log, log_seeds},
            {open_json, json_seeds}};
}

}  // namespace ws::fuzz
