#pragma once
// What the runtime's scripts hold of a game, read from outside: see world/visit.lua in mods/core.

#include "core/shell/game.hpp"
#include "studio/export/players.hpp"

namespace ws::worlds {

struct PlayedEntity {
    Entity entity;  ///< Its `id`, `state`, `animation` and `inventory`.

    // A steady drift or spin is part of how a room was built, so a node that has one gives none of these.
    std::optional<Vec3> pos;
    std::optional<Angle> rot;

    SceneId scene;  ///< Null, like the next, unless its node exists.
    NodeId node;
};

struct Ledger {
    std::vector<PlayedEntity> entities;  ///< Without those that hold what cannot be saved.
    Inventory inventory;                 ///< The player's.
};

/// Nothing if the game has stopped, or is not a saved game. It leaves the game as it was.
std::optional<Ledger> read_ledger(Game& game);

}  // namespace ws::worlds
