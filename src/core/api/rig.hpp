#pragma once
// A model's animations and sub-objects, which scripts know by name and the world by number.

#include "core/api/field_values.hpp"

namespace ws {

/// The number of an animation of the part's model, or `Playing::nothing` and why not.
Byte find_animation(lua_State* lua, const Scene& scene, Slot part, std::string_view name,
                    Complaint& complaint);

// `node:play`, `node:stop` and `node:pose`.
int play_node(lua_State* lua);
int stop_node(lua_State* lua);
int pose_node(lua_State* lua);

}  // namespace ws
