#pragma once
// The shadows that fall on a scene's parts, before any are dropped for the scene's budget.

#include "pack/casters.hpp"
#include "pack/shadow_edges.hpp"

namespace ws {

/// The most triangles that shadows add to one face.
inline constexpr int most_face_triangles = 500;

/// Shadows that overlap, and so stand or fall together.
struct ShadowPatch {
    PartSet casters;
    std::vector<Ring> rings;
    std::vector<GridLine> edges;  ///< Empty if the face is not cut for it.
    int triangles = 0;            ///< That its edges add.
    double area = 0;              ///< That would be wrong without them.
};

struct ShadedFace {
    int part = 0;
    Byte face = 0;
    Byte shade = 0;  ///< From its first patch, when it is drawn whole.
    FaceGrid grid;
    std::vector<ShadowPatch> patches;
};

/// Whether it stands still and is lit by the sun.
bool receives_shadows(const Scene& scene, int part);

/// The faces of blocks and wedges that have a shadow on them.
std::vector<ShadedFace> shade_flat_faces(const Scene& scene, const std::vector<Caster>& casters,
                                         const Sheet& sun);

}  // namespace ws
