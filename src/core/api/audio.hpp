#pragma once
// Sounds that the server asks for. Each travels to a client as a `MessageKind::sound`: a `SoundId`, then
// for a node's sound its scene's entry and its position.

#include "core/api/context.hpp"

namespace ws {

/// The binding of `node:play_sound(name)`, for the server.
int play_sound_at_node(lua_State* lua);

/// The binding of `player:play_sound(name)`, for the server.
int play_sound_for_player(lua_State* lua);

/// Plays a `MessageKind::sound`; call it for each that a client receives. It runs no script and costs no
/// fuel.
void hear_sound(lua_State* lua, const Message& message);

}  // namespace ws
