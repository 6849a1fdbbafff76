#pragma once

#include "core/api/context.hpp"

namespace ws {

/// Copies the live `data` tables that scripts have used during this tick into the world, where clients read
/// them.
void publish_data(lua_State* lua, Scene& scene);

}  // namespace ws
