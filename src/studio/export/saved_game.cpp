#include "studio/export/saved_game.hpp"

#include "studio/export/ledger.hpp"
#include "studio/export/room_scene.hpp"
#include "studio/mods/ids.hpp"

namespace ws::worlds {
namespace {

template <typename Map>
std::optional<typename Map::mapped_type> value_at(const Map& map, const std::string& key) {
    const auto found = map.find(key);
    return found != map.end() ? std::optional(found->second) : std::nullopt;
}

/// Takes each key that the game has changed, unless someone has changed it in the document too.
template <typename Map>
void merge_keys(Map& was_stored, Map& was_played, const Map& played, Map& stored) {
    Map all = was_played;
    all.insert(played.begin(), played.end());
    for (const auto& [key, ignored] : all) {
        const auto now = value_at(played, key);
        if (now == value_at(was_played, key) || value_at(stored, key) != value_at(was_stored, key)) continue;
        for (Map* map : {&was_stored, &was_played, &stored})
            now ? void(map->insert_or_assign(key, *now)) : void(map->erase(key));
    }
}

}  // namespace

SavedGame::SavedGame(ydoc::Document& world, const Content& content, Visit visit,
                     std::function<bool(std::string_view entity)> is_ours)
    : world_(world), visit_(std::move(visit)), is_ours_(std::move(is_ours)) {
    for (const auto& [room, scene] : scene_names(read_rooms(world), content)) {
        rooms_[scene] = room;
        for (const Entity& entity : read_entities(world, room)) {
            if (!is_live(entity, content)) continue;
            Known& known = known_[entity.id] = {entity, entity};
            known.played.state = state_in_play(entity, content);
        }
    }
}

void SavedGame::merge(Known& known, const PlayedEntity& played, Entity& stored) {
    const Entity& now = played.entity;
    const Pose& was = known.played.pose;
    const Pose pose{played.pos.value_or(was.pos), played.rot.value_or(was.rot)};
    const bool has_moved = pose.pos != was.pos || wrap_angle(pose.rot) != wrap_angle(was.rot);
    if (has_moved && stored.pose == known.stored.pose && stored.parent == known.stored.parent)
        stored.pose = known.stored.pose = known.played.pose = pose;
    merge_keys(known.stored.state, known.played.state, now.state, stored.state);
    merge_keys(known.stored.animation, known.played.animation, now.animation, stored.animation);
    merge_keys(known.stored.inventory, known.played.inventory, now.inventory, stored.inventory);
}

/// True if that changed the game.
bool SavedGame::follow(const PlayedEntity& played, const Entity* stored, Game& game) {
    Scene* scene = find(*game.session().server().context().writable, played.scene);
    if (scene == nullptr || !exists(*scene, played.node)) return false;
    Node& node = scene->nodes[played.node.index];
    if (stored == nullptr || value_at(stored->state, "gone") == ydoc::Value(true)) {
        mark_changed(*scene, played.node.index);
        return std::exchange(node.visible, false);
    }
    const Pose pose{played.pos ? stored->pose.pos : node.local.pos,
                    played.rot ? wrap_angle(stored->pose.rot) : node.local.rot};
    if (pose == node.local) return false;
    set_pose(*scene, played.node.index, pose);
    return true;
}

/// In a scene of the datapack's, they keep the place that they last had in a room.
void SavedGame::write_player(const Game& game, Inventory inventory) {
    SavedPlayer player = read_saved_player(world_, visit_.peer);
    const Whereabouts whereabouts = game.whereabouts();
    if (const auto room = rooms_.find(whereabouts.scene.view()); room != rooms_.end()) {
        player.room = room->second;
        player.soles = whereabouts.pose;
    }
    player.inventory = std::move(inventory);
    write_saved_player(world_, visit_.peer, player);
}

void SavedGame::write_back(Game& game) {
    auto ledger = visit_.peer.empty() ? std::nullopt : read_ledger(game);
    if (!ledger) return;
    std::map<std::string, std::vector<Entity>> stored;  // By room.
    bool has_followed = false;
    world_.transact(
        [&] {
            for (const PlayedEntity& played : ledger->entities) {
                const auto known = known_.find(played.entity.id);
                if (known == known_.end()) continue;
                const auto [room, is_new] = stored.try_emplace(known->second.stored.room);
                if (is_new) room->second = read_entities(world_, room->first);
                const Entity* found = with_id(room->second, known->first);
                if (visit_.held_by_others.contains(known->first)) {
                    has_followed = follow(played, found, game) || has_followed;
                } else if (found != nullptr && is_ours_(known->first)) {
                    Entity entity = *found;
                    merge(known->second, played, entity);
                    if (entity != *found) write_entity(world_, entity);
                }
            }
            write_player(game, std::move(ledger->inventory));
        },
        this);
    if (has_followed) std::ignore = game.note_intervention();
}

}  // namespace ws::worlds
