#pragma once

#include "core/api/context.hpp"

namespace ws {

/// The engine's part of a tick: motion, then characters, then touches. It queues the signals that they cause.
/// `commands` is by player slot.
void simulate(lua_State* lua, World& world, std::span<const Command> commands);

}  // namespace ws
