#pragma once
// The flat faces of the shapes, in a cube that runs from -1 to 1 along each axis.

#include "core/ui/ui_list.hpp"
#include "core/world/node.hpp"

namespace ws {

/// A face has the same number in every shape that has it. A wedge's slope counts as its top.
enum FaceIndex : Byte { top_face, bottom_face, front_face, left_face, right_face, back_face, face_count };

/// One bit for each face.
using FaceSet = unsigned;

struct Face {
    Vec3 normal;
    Vec3 right;  ///< The ways that a texture's rows and columns run.
    Vec3 down;
    int corner_count = 0;
    std::array<Vec3, 4> corners;  ///< Counter-clockwise seen from outside.
};

constexpr bool is_slope(const Face& face) {
    return face.normal.y * face.normal.z != 0;
}

constexpr Face square_face(Vec3 normal, Vec3 right, Vec3 down) {
    return {normal,
            right,
            down,
            4,
            {normal - right - down, normal - right + down, normal + right + down, normal + right - down}};
}

inline constexpr std::array<Face, face_count> block_faces{
    square_face({0, 1, 0}, {1, 0, 0}, {0, 0, 1}),    square_face({0, -1, 0}, {1, 0, 0}, {0, 0, -1}),
    square_face({0, 0, -1}, {-1, 0, 0}, {0, -1, 0}), square_face({-1, 0, 0}, {0, 0, 1}, {0, -1, 0}),
    square_face({1, 0, 0}, {0, 0, -1}, {0, -1, 0}),  square_face({0, 0, 1}, {1, 0, 0}, {0, -1, 0}),
};

inline constexpr std::array<Face, 5> wedge_faces{{
    {{0, 1, 1}, {1, 0, 0}, {0, 0, 1}, 4, {{{-1, 1, -1}, {-1, -1, 1}, {1, -1, 1}, {1, 1, -1}}}},
    block_faces[bottom_face],
    block_faces[front_face],
    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}, 3, {{{-1, 1, -1}, {-1, -1, -1}, {-1, -1, 1}}}},
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}, 3, {{{1, 1, -1}, {1, -1, 1}, {1, -1, -1}}}},
}};

/// For a cylinder, the squares that its ends lie in.
constexpr std::span<const Face> faces_of(Shape shape) {
    switch (shape) {
    case Shape::block: return block_faces;
    case Shape::wedge: return wedge_faces;
    case Shape::cylinder: return std::span(block_faces).first(2);
    default: return {};
    }
}

/// The point of a face's plane that lies `across` to the right of its centre and `up` from it, in a cube that
/// runs `reach` each way.
constexpr Vec3 point_on(const Face& face, int across, int up, int reach) {
    if (is_slope(face)) return {across, up, -up};
    return face.normal * reach + face.right * across - face.down * up;
}

/// How far a face reaches into its flush neighbour, so that rounding opens no crack between them.
inline constexpr Length seam = 2;

/// Each coordinate times its own factor.
constexpr Vec3 stretch(Vec3 v, Vec3 factors) {
    return {v.x * factors.x, v.y * factors.y, v.z * factors.z};
}

constexpr Opacity opacity_of(const Part& part) {
    return static_cast<Opacity>(static_cast<int>(Opacity::full) - (4 * part.transparency + unit / 2) / unit);
}

/// Whether there is anything of it to see.
constexpr bool is_drawn(const Part& part) {
    return opacity_of(part) != Opacity::none && part.node != no_slot && part.kind != PartKind::trigger &&
           part.kind != PartKind::barrier;
}

}  // namespace ws
