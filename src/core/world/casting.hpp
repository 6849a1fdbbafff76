#pragma once
// Which parts cast a baked shadow. The packer asks when it bakes, and the view asks whether that still holds.

#include "core/world/scene.hpp"

namespace ws {

/// A node's `shadow`. The nearest node at or above it that has been given one, or else is tagged or moving,
/// decides: what scripts look for or the clock moves will not stay where its shadow was baked.
bool wants_shadow(const Scene& scene, Slot slot);

/// Whether it or a group above it has a velocity or a spin.
bool is_drifting(const Scene& scene, Slot slot);

}  // namespace ws
