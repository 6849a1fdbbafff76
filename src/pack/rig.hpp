#pragma once
// From a mesh's objects and animations to the engine's rig.

#include <set>

#include "core/base/problem.hpp"
#include "pack/mesh.hpp"

namespace ws {

struct BuiltRig {
    std::vector<Byte> sub_objects;  ///< For each of the mesh's objects, the one that it moves with.
    std::vector<Byte> drawn;        ///< For the model's own blob: every track, and no shapes.
    std::vector<Byte> served;       ///< The `shapes` blob; empty when there is nothing to tell a server.
};

/// Those with faces in or under them, which lights, cameras and bones are not.
std::set<int> objects_with_faces(const Mesh& mesh);

/// The mesh's point `origin` becomes the model's. After an error the blobs are of no use.
BuiltRig build_rig(const Mesh& mesh, Point origin, std::string_view place, Reporter& reporter);

}  // namespace ws
