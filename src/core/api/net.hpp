#pragma once
// Messages between scripts. Handlers are signals, kept by name: the main script's in the registry, and a
// scene script's with its scene.

#include "core/api/context.hpp"

namespace ws {

/// Sends the name at `first`, and the values after it, to the players of a scene or, for the null id, to all.
int broadcast(lua_State* lua, SceneId scene, int first);

/// Queues the server's handlers of a message from a player's client.
void hear_client(lua_State* lua, const Player& sender, const Message& message);

/// Answers, with nothing, the requests that only this scene's handlers were still working on.
void abandon_requests(lua_State* lua, SceneId scene);

/// Queues a client's handlers of an event or a reply.
void hear_server(lua_State* lua, const Message& message);

/// Pushes the signal under `name` in the table on top, in its place, making it if need be.
void take_named_signal(lua_State* lua, std::string_view name);

/// The same for a signal that may not be there: then it pops the table and returns false.
bool find_named_signal(lua_State* lua, std::string_view name);

}  // namespace ws
