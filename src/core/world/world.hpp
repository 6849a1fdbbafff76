#pragma once
// Everything that a session shares. The server writes it; clients and views read it through a const
// reference.

#include "core/world/character.hpp"
#include "core/world/outfit.hpp"
#include "core/world/state_table.hpp"

namespace ws {

using PlayerName = Text<24>;

struct Player {
    PlayerId id;  ///< Null while the slot is free. Scripts see the generation as `player.id`.
    PlayerName name;
    SceneId scene;
    Character character;
    Outfit outfit;
    Outfit own_outfit;  ///< What they came in, which a script can put back.
    bool visible = true;
    bool leaving = false;  ///< While `player_left` runs: still readable, but in no list of players.
    NodeId spawn;

    /// Counts the times that the server turned the player, so that the camera follows once each time.
    std::uint32_t turns = 0;
    Angle turned_to = 0;  ///< The last time. The body may have turned again within that tick.

    PartSet touching;
    PlayerSet touching_players = 0;
    StateTable state;
};

struct World {
    Tick now = 0;
    std::span<Player> players;
    std::span<Scene> scenes;
    StateTable state;
    std::uint32_t state_revision = 0;
    std::uint32_t players_joined = 0;
    std::uint32_t scenes_loaded = 0;
};

/// The slot that an id names, or null if the id is null or stale.
template <typename Thing>
Thing* find_in(std::span<Thing> slots, Id<Thing> id) {
    return id && id.index < slots.size() && slots[id.index].id == id ? &slots[id.index] : nullptr;
}

inline Player* find(World& world, PlayerId id) {
    return find_in(world.players, id);
}
inline const Player* find(const World& world, PlayerId id) {
    return find_in(world.players, id);
}
inline Scene* find(World& world, SceneId id) {
    return find_in(world.scenes, id);
}
inline const Scene* find(const World& world, SceneId id) {
    return find_in(world.scenes, id);
}

}  // namespace ws
