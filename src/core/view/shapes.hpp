#pragma once
// Makes the meshes of blocks, wedges, cylinders and spheres: only the faces that look toward the eye.

#include "core/view/faces.hpp"
#include "core/view/polygon.hpp"
#include "core/view/shading.hpp"

namespace ws {

enum class Mapping : Byte {
    tiled,      ///< At `tile_side` in the world.
    stretched,  ///< Once over each face.
    rungs,      ///< A whole number of times across, and tiled upward. Seen from both sides.
};

struct ShapeDrawing {
    int part = 0;
    Shape shape = Shape::block;
    TurnedBox box;
    Mapping mapping = Mapping::tiled;
    Vec3 anchor;  ///< Added to a place in the box's frame, before tiling.
    Vec3 to_sun;  ///< Normalised, in the world. Zero for a shape that gives its own light.
    FaceSet left_out = 0;
    FaceSet covered = 0;      ///< Left out too, and the faces around them reach a little into the cover.
    bool inside_out = false;  ///< Flat faces are seen from within.
};

/// Adds to the writer's item, whose transform is the box's `cube_transform`.
void add_shape(const ShapeDrawing& drawing, const Frustum& frustum, Shading& shading, MeshWriter& writer);

}  // namespace ws
