#pragma once

#include "core/api/context.hpp"

namespace ws {

/// The binding of `node:tween`.
int make_tween(lua_State* lua);

/// Removes a scene's tweens that are over, and queues their `finished` handlers.
void finish_tweens(lua_State* lua, Scene& scene);

}  // namespace ws
