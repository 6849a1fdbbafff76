#pragma once
// From Lua tables to nodes: a scene's file, and the tree that a script hands to `add`.

#include "core/api/context.hpp"

namespace ws {

using EntrySet = BitSet<limits::entries>;

/// Fills an empty scene from its `source`, and reports every problem. `named` gets the assets that it names.
[[nodiscard]] bool read_scene(lua_State* lua, Scene& scene, EntrySet& named, Reporter& reporter);

/// The binding of `scene:add` and `node:add`.
int add_tree(lua_State* lua);

}  // namespace ws
