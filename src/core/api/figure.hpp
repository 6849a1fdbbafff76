#pragma once
// Figures in Lua. They are nodes, so their names are rows of the node's table; on any other node each is an
// error.

#include "core/api/member.hpp"

namespace ws {

/// The binding of `scene:add_figure`.
int make_figure(lua_State* lua);

/// After a script has written the `pos` of a figure's node.
void settle_figure(lua_State* lua, Scene& scene, Figure& figure);

int walk_figure_to(lua_State* lua);
int make_figure_follow(lua_State* lua);
int make_figure_jump(lua_State* lua);
int push_figure(lua_State* lua);

int read_figure_avatar(lua_State* lua);
int write_figure_avatar(lua_State* lua);
int read_figure_speed(lua_State* lua);
int write_figure_speed(lua_State* lua);
int read_figure_on_ground(lua_State* lua);
int read_figure_arrived(lua_State* lua);
int read_figure_respawned(lua_State* lua);

}  // namespace ws
