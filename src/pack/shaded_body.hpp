#pragma once
// Round shapes and models are not cut: each is dimmed by the share of some points on it that are in shadow.

#include "pack/shaded_face.hpp"

namespace ws {

/// A cylinder's end and its side are dimmed separately. Each face has one patch, with no edges.
std::vector<ShadedFace> shade_bodies(const Scene& scene, const ShadowAssets& assets,
                                     const std::vector<Caster>& casters, const Sheet& sun);

}  // namespace ws
