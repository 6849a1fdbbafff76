#pragma once

#include "core/sandbox/lua.hpp"

namespace ws {

/// Pushes the pattern at `index` with each {} replaced by the next value after it. {:time} is ticks as
/// m:ss.cc, {:02} pads with zeros, {:.1} fixes the decimals, and {{ is a brace.
void push_formatted(lua_State* lua, int index);

}  // namespace ws
