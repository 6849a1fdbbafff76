#pragma once
// A console with few buttons works the camera with those that a game's scripts leave alone.

#include "core/session/remote_session.hpp"
#include "core/shell/shell.hpp"

namespace ws {

/// Null unless the game has the controller.
inline const Actions* actions_of(const Shell& shell, const Games& games) {
    if (shell.input_mode() != InputMode::game || !games.is_running()) return nullptr;
    Game& game = *games.game();
    const Playable& playable =
        game.remote() != nullptr ? static_cast<Playable&>(*game.remote()) : game.session();
    return find(game.world(), game.viewer()) != nullptr ? &playable.client(game.viewer()).context().actions
                                                        : nullptr;
}

/// Whether no action but `use` has these buttons. That one does nothing away from a prompt.
inline bool is_spare(const Actions& actions, Buttons buttons) {
    for (int action = 0; action < actions.count(); ++action) {
        if ((actions.buttons(action) & buttons) != 0 && actions.name(action) != "use") return false;
    }
    return true;
}

}  // namespace ws
