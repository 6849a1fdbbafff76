#include "core/world/world_hash.hpp"

#include "core/world/fields.hpp"

namespace ws {
namespace {

void hash_value(StateHash& hash, const FieldValue& value) {
    hash.add(value.present);
    hash.add(value.first);
    hash.add(value.second);
    hash.add(value.bytes);
}

void hash_state(StateHash& hash, const StateTable& state) {
    state.for_each([&hash](const StateTable::Item& item) {
        hash.add(as_bytes(item.key));
        hash.add(item.value);
    });
}

void hash_outfit(StateHash& hash, const Outfit& outfit) {
    for (const Color color : {outfit.coat, outfit.skin, outfit.hair})
        hash.add(Vec3{color.r, color.g, color.b});
    hash.add(static_cast<int>(outfit.face));
    hash.add(static_cast<int>(outfit.hat));
}

void hash_character(StateHash& hash, const Character& body) {
    for (const int number : {static_cast<int>(body.stance), body.rise, body.push_ticks, body.jump_grace,
                             body.walk_speed, body.run_speed, body.jump_height, int{body.ground_shape}}) {
        hash.add(number);
    }
    hash.add(body.ground.generation);
    hash.add(body.pose);
    hash.add(body.velocity);
    hash.add(body.pushed);
    hash.add(body.frozen);
}

void hash_figure(StateHash& hash, const Figure& figure) {
    hash.add(int{figure.node});
    hash.add(figure.jumps);
    hash_outfit(hash, figure.outfit);
    hash_outfit(hash, figure.own_outfit);
    hash_character(hash, figure.character);
    hash.add(figure.home);
    hash.add(static_cast<int>(figure.errand.kind));
    hash.add(figure.errand.blocked);
    hash.add(figure.errand.goal);
    hash.add(figure.errand.leader.generation);
}

void hash_rig_state(StateHash& hash, const Scene& scene) {
    for (const int part : scene.used_parts) {
        const Playing& playing = scene.parts[part].playing;
        if (playing.animation == Playing::nothing) continue;
        hash.add(playing.loop);
        hash.add(int{playing.speed});
        hash.add(playing.start);
    }
    for (const Posing& posing : scene.posings) {
        const auto [x, y, z, w] = posing.now.rot;
        for (const int number : std::array<int, 6>{posing.part, posing.sub_object, x, y, z, w})
            hash.add(number);
        hash.add(posing.now.pos);
        hash.add(posing.now.scale);
    }
}

void hash_scene(StateHash& hash, const Scene& scene) {
    hash.add(scene.id.generation);
    for (const Field& field : scene_fields()) hash_value(hash, field.get(scene, no_slot));
    for (Slot slot = scene.first_root; slot != no_slot; slot = next_in_tree(scene, slot, no_slot)) {
        const Node& node = scene.nodes[slot];
        hash.add(node.generation);
        hash.add(id_of(scene, node.parent).generation);
        hash.add(int{node.hidden_from});
        if (node.shadow != Casting::inherited) hash.add(static_cast<int>(node.shadow));
        for (const Field& field : node_fields()) {
            if (field.inherited) continue;
            if (!field.of_part || node.part != no_slot) hash_value(hash, field.get(scene, slot));
        }
    }
    for (const Tween& tween : scene.tweens) {
        hash.add(tween.id);
        hash.add(tween.start);
        hash.add(tween.ticks);
        hash.add(tween.to);
    }
    hash_rig_state(hash, scene);
    for (const Figure& figure : scene.figures) hash_figure(hash, figure);
}

void hash_player(StateHash& hash, const Player& player) {
    for (const std::uint32_t id :
         {player.id.generation, player.scene.generation, player.spawn.generation, player.turns}) {
        hash.add(id);
    }
    hash_character(hash, player.character);
    hash_outfit(hash, player.outfit);
    hash_outfit(hash, player.own_outfit);
    hash.add(player.visible);
    hash.add(as_bytes(player.name.view()));
    hash_state(hash, player.state);
}

}  // namespace

void hash_world(StateHash& hash, const World& world) {
    hash.add(world.now);
    hash_state(hash, world.state);
    for (const Scene& scene : world.scenes) {
        if (scene.id) hash_scene(hash, scene);
    }
    for (const Player& player : world.players) {
        if (player.id) hash_player(hash, player);
    }
}

}  // namespace ws
