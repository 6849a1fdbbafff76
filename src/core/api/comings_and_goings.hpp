#pragma once
// The server's changes to who and what is in the session. Bindings and the session both go through these, and
// each queues the signals and the messages that the change calls for.

#include "core/api/context.hpp"

namespace ws {

/// The scene file that the argument at `index` names.
EntryId check_scene_name(lua_State* lua, int index);

/// The shared copy of a scene, loaded if need be, or else a new private one. Loading runs the scene's script.
/// With no room for it, it raises an ordinary error; a faulty file stops the machine.
Scene& open_scene(lua_State* lua, EntryId source, bool shared);

/// Nobody is in it.
void close_scene(lua_State* lua, Scene& scene);

int count_players(const World& world, SceneId scene);

/// Moves a player to a scene, at the node `spawn`, or for the null id at the scene's first spawn.
void enter_scene(lua_State* lua, Player& player, Scene& scene, NodeId spawn);

/// Ends the player's touches and tells the scene. `player.scene` is left as it is.
void leave_scene(lua_State* lua, Player& player);

void place_player(lua_State* lua, Player& player, const Pose& pose, const Scene& scene);
void respawn(lua_State* lua, Player& player);

/// Finding room for a body among solids costs more the more of them there are.
void charge_for_room(lua_State* lua, const Scene& scene, Vec3 asked, Vec3 found);

/// Queues `touched` or `touch_ended` on a part and on every group above it.
void emit_touch(lua_State* lua, const Scene& scene, int part, const Player& player, bool began);

void send_to_client(lua_State* lua, const Player& player, const Message& message);

}  // namespace ws
