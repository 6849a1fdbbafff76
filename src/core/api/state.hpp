#pragma once
// `session.state` and `player.state`: views of the world's state tables.

#include "core/api/context.hpp"

namespace ws {

/// Pushes the view of a player's state or, for the null id, the session's, keeping it in the table of extras
/// on top.
int push_state(lua_State* lua, PlayerId owner);

/// Queues the `changed` handlers of that state.
void emit_change(lua_State* lua, PlayerId owner, std::string_view key, Bytes value);

}  // namespace ws
