#pragma once
// From a mesh, whatever file it came from, to the engine's canonical model.

#include <optional>
#include <set>

#include "core/base/problem.hpp"
#include "pack/lumps.hpp"

namespace ws {

struct BuiltModel {
    std::vector<Byte> model;
    std::vector<Byte> shapes;  ///< Empty without sub-objects, collision objects and animations.
    std::set<std::string> textures;
    std::vector<Lump> lumps;  ///< What casts its shadow, in its own frame.
};

/// Centres the mesh on X and Z with its base at y = 0, shades it, rounds it and builds its rig.
std::optional<BuiltModel> build_model(const Mesh& mesh, std::string_view place, Reporter& reporter);

/// Reports a count that is over the limit. A reader can ask before it spends memory on a mesh.
[[nodiscard]] bool check_triangle_count(std::size_t count, std::size_t limit, std::string_view place,
                                        Reporter& reporter);

/// Reports more pictures or pixels than a model may bring. A reader asks after each, since a small file can
/// name a large picture many times.
[[nodiscard]] bool check_pictures(const Mesh& mesh, std::string_view place, Reporter& reporter);

}  // namespace ws
