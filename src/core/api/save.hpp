#pragma once

#include "core/api/context.hpp"

namespace ws {

/// The reader of `player.save`.
int push_save(lua_State* lua);

/// Stores the value at `key + 1` under the string at `key`. False when the save is full.
bool write_saved_value(lua_State* lua, int key, SaveData& save);

}  // namespace ws
