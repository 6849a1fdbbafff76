#pragma once
// How a figure moves: its errand becomes a command, and the players' own `step` carries that out.

#include "core/world/world.hpp"

namespace ws {

/// A follower stops this far from its leader.
inline constexpr Length following_distance = 1500;

/// Puts a figure where its node is, or as near as there is room, at rest. That becomes its home.
void place_figure(Scene& scene, Figure& figure);

enum class FigureNews : Byte { none, arrived, respawned };

/// Moves a figure and its node through the world's tick, after the scene has moved.
[[nodiscard]] FigureNews step_figure(Scene& scene, Figure& figure, const World& world);

}  // namespace ws
