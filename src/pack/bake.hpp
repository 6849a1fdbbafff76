#pragma once
// From a loaded scene to its `light` entry: see docs/package-format.md.

#include "pack/casters.hpp"

namespace ws {

/// The most triangles that shadows add to a scene: half of a frame.
inline constexpr int most_shadow_triangles = limits::triangles / 2;

/// Empty if no shadow falls on anything.
std::vector<Byte> bake_light(const Scene& scene, const ShadowAssets& assets);

}  // namespace ws
