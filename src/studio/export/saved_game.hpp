#pragma once
// A world is also a saved game.
//
// A player's entity has the kind `player_kind` and the room `players_room` (players.hpp), which is no room's
// ID. So `read_entities` of a real room never lists one. Playing erases nothing: an item that was picked up
// has `gone` set in its state, which the wrench can clear, and which an export ignores.

#include <functional>

#include "core/shell/game.hpp"
#include "studio/export/compile.hpp"
#include "studio/export/players.hpp"

namespace ws::worlds {

struct PlayedEntity;

/// Writes back what happens in a game that `compile_world` made for this visit: entities' places, states,
/// animations and inventories, and the player's own. It leaves alone what someone else has edited meanwhile.
class SavedGame {
public:
    /// Make it when the world is compiled. `is_ours` says whether this peer holds an entity's claim. Only
    /// those are written.
    SavedGame(ydoc::Document& world, const Content& content, Visit visit,
              std::function<bool(std::string_view entity)> is_ours);

    /// Call it between ticks: twice a second, and before the game stops. It also moves and hides the entities
    /// that others held at the start, as the document has them. The origin of its edits is itself.
    void write_back(Game& game);

private:
    struct Known {
        Entity stored;  ///< As the document had it when the two last agreed.
        Entity played;  ///< As the game had it then.
    };

    void write_player(const Game& game, Inventory inventory);
    static void merge(Known& known, const PlayedEntity& played, Entity& stored);
    static bool follow(const PlayedEntity& played, const Entity* stored, Game& game);

    ydoc::Document& world_;
    Visit visit_;
    std::function<bool(std::string_view entity)> is_ours_;
    std::map<std::string, std::string, std::less<>> rooms_;  ///< IDs, by the names of their scenes.
    std::map<std::string, Known> known_;                     ///< By ID.
};

}  // namespace ws::worlds
