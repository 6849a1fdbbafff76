#pragma once

#include <functional>

#include "core/shell/game.hpp"
#include "pack/experience.hpp"

namespace ws::worlds {

/// Plays what is not among the hub's games.
class Player {
public:
    /// It is what the next start of its id plays. `last_look` is called as that game stops.
    virtual void offer(std::unique_ptr<LoadedExperience> experience,
                       std::function<void(Game&)> last_look) = 0;

protected:
    ~Player() = default;
};

}  // namespace ws::worlds
