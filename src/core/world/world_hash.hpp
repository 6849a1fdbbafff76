#pragma once

#include "core/base/state_hash.hpp"
#include "core/world/world.hpp"

namespace ws {

/// Adds all that the future of a world depends on. What only follows from that, such as the grid, is left
/// out.
void hash_world(StateHash& hash, const World& world);

}  // namespace ws
