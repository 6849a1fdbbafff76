#pragma once
// A part's model in one frame: one item for each texture while it is at rest, and else one for each surface.

#include "core/view/mesh_writer.hpp"
#include "core/world/animation.hpp"

namespace ws {

/// Around all that is drawn, in the model's frame. It is loose while sub-objects are turned.
Box model_bounds(const Model& model, const PartMoment& moment);

int triangles_in(const Model& model);

/// At rest, wherever `base` puts it. `item` gives all but the mesh and the transform.
void add_model(const Model& model, const Transform& base, DrawItem item, MeshWriter& writer);

/// `item` gives all but the mesh and the transform.
void add_model(const Model& model, const PartMoment& moment, const Pose& base, DrawItem item,
               MeshWriter& writer);

}  // namespace ws
