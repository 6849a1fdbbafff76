#pragma once
// An outfit as the `avatar` table of scripts.

#include "core/api/context.hpp"
#include "core/world/outfit.hpp"

namespace ws {

/// `worn`, with the changes in the table at `index`.
Outfit check_outfit(lua_State* lua, int index, Outfit worn);

void push_outfit(lua_State* lua, const Outfit& outfit);

}  // namespace ws
