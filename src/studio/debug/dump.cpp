#include "studio/debug/dump.hpp"

#include <fmt/core.h>

#include "core/api/element_fields.hpp"
#include "formats/cdml/writer.hpp"
#include "studio/debug/values.hpp"

namespace ws {
namespace {

constexpr int dump_format = 1;

/// A key that is no text stands as its spelling.
cdml::String key_for(std::string_view key) {
    const cdml::Node node = text_node(key);
    const auto* text = std::get_if<cdml::String>(&node.value);
    return text != nullptr ? *text : cdml::String(cdml::spell(node));
}

cdml::Node state_node(const StateTable& state) {
    cdml::Map map;
    state.for_each([&map](const StateTable::Item& item) {
        if (!item.value.empty()) map.set(key_for(item.key), decoded_node(item.value));
    });
    return {map};
}

cdml::Node save_node(const SaveData& save) {
    cdml::Map map;
    for (ByteReader reader({save.bytes.data(), save.size}); !reader.rest().empty();) {
        const cdml::String key = key_for(reader.short_text());
        map.set(key, decoded_node(reader.bytes(reader.u16())));
    }
    return {map};
}

cdml::Node elements_under(const ElementTree& tree, Slot parent) {
    std::vector<cdml::Node> elements;
    for (Slot slot = tree.first_under(parent); slot != no_slot; slot = tree[slot].next_sibling) {
        const Element& element = tree[slot];
        const Rectangle& box = element.box;
        cdml::Map map;
        if (!element.name.empty()) map.set("name", text_node(element.name));
        map.set("kind", text_node(find_element_field("kind")->choices[static_cast<int>(element.kind)]));
        map.set("box", list_node({number_node(box.x), number_node(box.y), number_node(box.width),
                                  number_node(box.height)}));
        if (!element.visible) map.set("visible", {false});
        if (!element.text.empty()) map.set("text", text_node(element.text));
        if (element.first_child != no_slot) map.set("children", elements_under(tree, slot));
        elements.push_back({map});
    }
    return list_node(elements);
}

cdml::Node player_node(Session& session, const Player& player) {
    constexpr std::string_view stances[] = {"airborne", "grounded", "swimming", "climbing"};
    const Character& body = player.character;
    return {cdml::Map{{
        {"id", number_node(player.id.generation)},
        {"name", text_node(player.name.view())},
        {"scene", number_node(player.scene.generation)},
        {"pos", vector_node(body.pose.pos)},
        {"rot", number_node(body.pose.rot, degree)},
        {"velocity", vector_node(body.velocity)},
        {"stance", text_node(stances[static_cast<int>(body.stance)])},
        {"state", state_node(player.state)},
        {"save", save_node(session.server().save(player.id.index))},
        {"ui", elements_under(session.client(player.id).ui().tree, no_slot)},
    }}};
}

cdml::Node nodes_from(const Scene& scene, Slot first, const Package& package) {
    std::vector<cdml::Node> nodes;
    for (Slot slot = first; slot != no_slot; slot = scene.nodes[slot].next_sibling) {
        cdml::Map map = given_fields(scene, slot, package);
        map.entries.insert(map.entries.begin(), {"id", number_node(scene.nodes[slot].generation)});
        if (figure_at(scene, slot) != nullptr) {
            map.set("figure", {true});
        } else if (scene.nodes[slot].first_child != no_slot) {
            map.set("children", nodes_from(scene, scene.nodes[slot].first_child, package));
        }
        nodes.push_back({map});
    }
    return list_node(nodes);
}

cdml::Node scene_node(const Scene& scene, const Package& package) {
    cdml::Map map{
        {{"id", number_node(scene.id.generation)}, {"name", text_node(package.entry(scene.source).name)}}};
    for (const Field& field : scene_fields()) {
        if (const FieldValue value = field.get(scene, no_slot); value.present)
            map.set(field.name, field_node(field, value, package));
    }
    map.set("nodes", nodes_from(scene, scene.first_root, package));
    return {map};
}

}  // namespace

std::string hash_text(const Session& session) {
    return fmt::format("{:016x}", session.hash());
}

cdml::Map state_of(Game& game) {
    Session& session = game.session();
    const World& world = session.world();
    std::vector<cdml::Node> players;
    for (const Player& player : world.players) {
        if (player.id) players.push_back(player_node(session, player));
    }
    std::vector<cdml::Node> scenes;
    for (const Scene& scene : world.scenes) {
        if (scene.id) scenes.push_back(scene_node(scene, game.experience().package));
    }
    return {{
        {"format", number_node(dump_format)},
        {"experience", text_node(game.manifest().id.view())},
        {"tick", number_node(world.now)},
        {"hash", text_node(hash_text(session))},
        {"state", state_node(world.state)},
        {"players", list_node(players)},
        {"scenes", list_node(scenes)},
    }};
}

}  // namespace ws
