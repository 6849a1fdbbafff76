#pragma once
// Models made in code, as the bytes of GLB files.

#include <numbers>

#include "pack/gltf.hpp"

namespace ws::test {

inline MeshObject box_object(std::string name, Point min, Point max, int parent = no_parent) {
    MeshObject object{std::move(name), {}, parent, (min + max) * 0.5};
    const auto corner = [&](int bits) {
        return MeshCorner{{(bits & 1) != 0 ? max.x : min.x, (bits & 2) != 0 ? max.y : min.y,
                           (bits & 4) != 0 ? max.z : min.z}};
    };
    for (const auto& [a, b, c, d] :
         {std::array{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
        object.triangles.push_back({{corner(a), corner(b), corner(c)}});
        object.triangles.push_back({{corner(a), corner(c), corner(d)}});
    }
    return object;
}

/// An even move, turn about `axis` and stretch of one object.
inline MeshAnimation steady_animation(std::string name, int object, Tick length, Point move,
                                      double degrees = 0, Point axis = {0, 1, 0}, Point growth = {}) {
    MeshAnimation animation{std::move(name), length};
    for (Tick tick = 0; tick <= length; ++tick) {
        const double share = 1.0 * tick / length;
        const double half = degrees * share * std::numbers::pi / 360;
        animation.tracks[object].push_back(
            {move * share, {axis * std::sin(half), std::cos(half)}, Point{1, 1, 1} + growth * share});
    }
    return animation;
}

inline std::string glb_of(const Mesh& mesh) {
    return std::string(as_text(encode_glb(mesh)));
}

}  // namespace ws::test
