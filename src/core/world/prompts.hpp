#pragma once

#include "core/world/world.hpp"

namespace ws {

inline constexpr Length prompt_reach = 2 * unit;

/// Around a node's part or, for a group, all of the parts under it. A node with none is a point.
Box bounds_of_node(const Scene& scene, Slot node);

/// The nearest node with a prompt that is within reach of the player's body and shown to them, or `no_slot`.
Slot nearest_prompt(const Scene& scene, const Player& player);

}  // namespace ws
