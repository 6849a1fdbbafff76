#pragma once
// A world is also a saved game.

#include <functional>

#include "core/shell/game.hpp"
#include "studio/export/compile.hpp"

namespace ws::worlds {

/// Writes back what happens in a game that `compile_world` made for this visit: entities' places, states,
/// animations and inventories, and the player's own. It leaves alone what someone else has edited meanwhile.
class SavedGame {
public:
    /// `is_ours` says whether this peer holds an entity's claim. Only those are written.
    SavedGame(ydoc::Document& world, const Content& content, Visit visit,
              std::function<bool(std::string_view entity)> is_ours);

    /// Call it between ticks: twice a second, and before the game stops.
    void write_back(Game& game);
};

}  // namespace ws::worlds
