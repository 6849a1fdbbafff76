#pragma once
// Who touches what at the end of a tick. The session compares one tick's answers with the last's.

#include "core/world/world.hpp"

namespace ws {

/// The parts that a body stands on, presses against, overlaps, or passed through during the tick.
PartSet parts_touched(const Character& character, const Scene& scene);

/// The other players in its scene whose bodies overlap this one's.
PlayerSet players_touched(const Player& player, const World& world);

/// Brings a trigger's `contents` up to date with the scene's `news`, and returns the parts that have moved
/// into it or through it.
PartSet update_contents(Scene& scene, int trigger);

}  // namespace ws
