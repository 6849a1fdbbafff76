#pragma once

#include <functional>

#include "cli/commands.hpp"
#include "core/shell/game.hpp"

namespace ws {

/// Hears of the game twice a second, and when it ends.
using Keeper = std::function<void(Game& game)>;

/// What `ws64 run` does once the experience has loaded.
ExitStatus run_experience(const Experience& experience, RunArguments options, Terminal& terminal,
                          const Keeper& keep = {});

}  // namespace ws
