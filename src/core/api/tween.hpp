#pragma once

#include "core/api/member.hpp"

namespace ws {

/// The binding of `node:tween`.
int make_tween(lua_State* lua);

// What a node's tween and an element's share.
void read_tween_options(lua_State* lua, int options, Tween& tween);
Extra extra_for(TweenField field);
int read_finished(lua_State* lua);

/// Removes a scene's tweens that are over, and queues their `finished` handlers.
void finish_tweens(lua_State* lua, Scene& scene);

}  // namespace ws
