#include "studio/export/players.hpp"

#include "studio/mods/ids.hpp"

namespace ws::worlds {
namespace {

std::optional<Entity> entity_of_peer(ydoc::Document& world, std::string_view peer) {
    const std::vector<Entity> players = read_entities(world, players_room);
    const Entity* found = with_id(players, read_player(world, peer));
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

}  // namespace

SavedPlayer read_saved_player(ydoc::Document& world, std::string_view peer) {
    Entity entity = entity_of_peer(world, peer).value_or(Entity{});
    return {std::string(entity.state["room"].text()), entity.pose, entity.inventory};
}

void write_saved_player(ydoc::Document& world, std::string_view peer, const SavedPlayer& player) {
    Entity entity = entity_of_peer(world, peer)
                        .value_or(Entity{random_id(), std::string(player_kind), std::string(players_room)});
    entity.state["room"] = player.room;
    entity.pose = player.soles;
    entity.inventory = player.inventory;
    world.transact([&] {
        write_entity(world, entity);
        write_player(world, peer, entity.id);
    });
}

void start_new_game(ydoc::Document& world, std::string_view peer) {
    world.transact([&] {
        write_saved_player(world, peer, {});
        for (const Room& room : read_rooms(world)) {
            for (Entity& entity : read_entities(world, room.id)) {
                if (entity.state.erase("gone") != 0) write_entity(world, entity);
            }
        }
    });
}

}  // namespace ws::worlds
