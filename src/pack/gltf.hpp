#pragma once

#include "pack/mesh.hpp"
#include "pack/model_source.hpp"

namespace ws {

/// Reads a glTF or GLB file's scene, with the pictures that give it its base colours.
std::optional<Mesh> read_gltf(const ModelSource& source, Reporter& reporter);

/// A GLB file that needs no other. Each of the mesh's textures is one of its pictures.
std::vector<Byte> encode_glb(const Mesh& mesh);

}  // namespace ws
