#pragma once
// What a world keeps of each player: an entity, which the root map `players` leads to.

#include "studio/worlds/schema.hpp"

namespace ws::worlds {

inline constexpr std::string_view player_kind = "core:actors/player";

/// The `room` of every player's entity. It is no room's ID, so they are not among any room's entities; the
/// room that a player is in is `room` in their state.
inline constexpr std::string_view players_room = "/players";

using Inventory = decltype(Entity::inventory);

struct SavedPlayer {
    std::string room;  ///< Empty for one who has not played.
    Pose soles;
    Inventory inventory;
};

SavedPlayer read_saved_player(ydoc::Document& world, std::string_view peer);
void write_saved_player(ydoc::Document& world, std::string_view peer, const SavedPlayer& player);

/// Forgets this player's place and inventory, and puts back every item that was picked up.
void start_new_game(ydoc::Document& world, std::string_view peer);

}  // namespace ws::worlds
