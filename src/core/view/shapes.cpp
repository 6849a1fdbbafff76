#include "core/view/shapes.hpp"

#include "core/view/light.hpp"
#include "core/view/textures.hpp"

namespace ws {
namespace {

static_assert(face_reach == cube_reach);

int repeats_along(Length length) {
    return std::max(1, (length + tile_side / 2) / tile_side);
}

/// A point of the cube's inner sphere.
Vec3 on_sphere(Angle around, Angle above) {
    return direction(around, above, cube_reach);
}

class ShapeMaker {
public:
    ShapeMaker(const ShapeDrawing& drawing, const Frustum& frustum, Shading& shading, MeshWriter& writer)
        : drawing_(drawing),
          size_(upper(drawing.box.size, all_axes(1))),
          eye_(to_local(drawing.box.pose, frustum.eye())),
          frustum_(frustum),
          shading_(shading),
          writer_(writer) {}

    void add_flat_faces();
    void add_cylinder();
    void add_sphere();

private:
    bool shows(int index) const;
    Vec3 placed(Vec3 point) const;
    Corner flat_corner(const Face& face, Vec3 at, Color light) const;
    Color light(Vec3 cube_normal, Fraction shade) const;
    FaceShade shade_of(int index);
    int side_count() const;
    void add(bool reversed);
    void add_pieces(const Face& face, const FaceShade& shade);
    void add_round(std::initializer_list<Corner> corners);

    const ShapeDrawing& drawing_;
    Vec3 size_;
    Vec3 eye_;  ///< In the box's frame.
    const Frustum& frustum_;
    Shading& shading_;
    MeshWriter& writer_;
    Polygon polygon_;
};

/// Whether the eye is on the outer side of a flat face.
bool faces_eye(const Face& face, Vec3 size, Vec3 eye) {
    if (is_slope(face)) return dot(eye, {0, size.z, size.y}) > 0;
    return 2 * dot(face.normal, eye) > magnitude(dot(face.normal, size));
}

Vec3 normal_of(const Face& face) {
    return is_slope(face) ? on_sphere(half_turn, eighth_turn) : face.normal * cube_reach;
}

bool ShapeMaker::shows(int index) const {
    if (((drawing_.left_out | drawing_.covered) >> index & 1U) != 0) return false;
    return drawing_.mapping == Mapping::rungs ||
           faces_eye(faces_of(drawing_.shape)[index], size_, eye_) != drawing_.inside_out;
}

/// A point of the cube, pushed into the covers that it touches.
Vec3 ShapeMaker::placed(Vec3 point) const {
    Vec3 at = point;
    const std::span<const Face> faces = faces_of(drawing_.shape);
    for (int index = 0; drawing_.covered >> index != 0; ++index) {
        const Face& face = faces[index];
        if ((drawing_.covered >> index & 1U) == 0 || is_slope(face) || dot(face.normal, point) != cube_reach)
            continue;
        const auto side = static_cast<Length>(magnitude(dot(face.normal, size_)));
        at += face.normal * std::min(seam * 2 * cube_reach / side + 1, cube_reach / 2);
    }
    return at;
}

Corner ShapeMaker::flat_corner(const Face& face, Vec3 at, Color light) const {
    const auto stretched = [&](Vec3 along) {
        return std::clamp(static_cast<int>(dot(along, at) + cube_reach) / (2 * cube_reach / repeat), 0,
                          repeat);
    };
    const auto tiled = [&](Vec3 along, Length side) {
        const Wide length = dot(along, at) * side + dot(along, drawing_.anchor) * (2 * cube_reach);
        return static_cast<int>(divide_rounded(length * repeat, Wide{tile_side} * 2 * cube_reach));
    };
    if (drawing_.mapping == Mapping::stretched)
        return {at, stretched(face.right), stretched(face.down), light};

    const auto width = static_cast<Length>(magnitude(dot(face.right, size_)));
    const auto height = is_slope(face) ? length({0, size_.y, size_.z})
                                       : static_cast<Length>(magnitude(dot(face.down, size_)));
    if (drawing_.mapping == Mapping::tiled)
        return {at, tiled(face.right, width), tiled(face.down, height), light};

    // An edge that is too narrow for rungs shows only the rail.
    const int across = width < unit / 2 ? repeat / 9 : repeats_along(width) * repeat;
    return {at, stretched(face.right) * across / repeat, tiled(face.down, height), light};
}

/// The normal is `cube_reach` long. Stretching a shape leans its normals the other way.
Color ShapeMaker::light(Vec3 cube_normal, Fraction shade) const {
    if (drawing_.to_sun == Vec3{}) return white;
    const Length shortest =
        std::min({cube_normal.x != 0 ? size_.x : limits::reach, cube_normal.y != 0 ? size_.y : limits::reach,
                  cube_normal.z != 0 ? size_.z : limits::reach});
    const Vec3 normal{scale(cube_normal.x, shortest, size_.x), scale(cube_normal.y, shortest, size_.y),
                      scale(cube_normal.z, shortest, size_.z)};
    const Vec3 direction = normal == cube_normal ? normal / (cube_reach / normal_length) : normalised(normal);
    return light_on(rotate(direction, drawing_.box.pose.rot), drawing_.to_sun, shade);
}

FaceShade ShapeMaker::shade_of(int index) {
    return drawing_.to_sun == Vec3{} ? FaceShade{} : shading_.shade_of(drawing_.part, index);
}

void ShapeMaker::add(bool reversed) {
    if (reversed) std::reverse(polygon_.begin(), polygon_.end());
    add_polygon(polygon_, drawing_.box, frustum_, writer_);
    polygon_.clear();
}

void ShapeMaker::add_pieces(const Face& face, const FaceShade& shade) {
    const Color lit = light(normal_of(face), 0);
    const Color dark = light(normal_of(face), whole);
    const bool reversed = !faces_eye(face, size_, eye_);
    for (ByteReader pieces(shade.pieces); !pieces.rest().empty();) {
        const Color color = shade.dark.has(pieces.u8()) ? dark : lit;
        for (int corners = pieces.u8(); corners > 0; --corners) {
            const int across = pieces.i16();
            const int up = pieces.i16();
            polygon_.push_back(flat_corner(face, placed(point_on(face, across, up, cube_reach)), color));
        }
        add(reversed);
    }
}

void ShapeMaker::add_flat_faces() {
    const std::span<const Face> faces = faces_of(drawing_.shape);
    for (int index = 0; index < static_cast<int>(faces.size()); ++index) {
        if (!shows(index)) continue;
        const Face& face = faces[index];
        const FaceShade shade = shade_of(index);
        if (!shade.pieces.empty()) {
            add_pieces(face, shade);
            continue;
        }
        const Color color = light(normal_of(face), shade.depth);
        for (int corner = 0; corner < face.corner_count; ++corner) {
            polygon_.push_back(flat_corner(face, placed(face.corners[corner] * cube_reach), color));
        }
        add(!faces_eye(face, size_, eye_));
    }
}

/// Few enough that the outline is within about a pixel of round.
int ShapeMaker::side_count() const {
    const Length across = drawing_.shape == Shape::sphere ? longest_side(size_) : std::max(size_.x, size_.z);
    const Length distance = square_root(squared_distance(drawing_.box, frustum_.eye()));
    const int pixels = frustum_.pixels_across(across, distance);
    if (pixels < 8) return 6;
    if (pixels < 28) return 8;
    return pixels < 90 ? 12 : roundest;
}

/// Leaves it out if it looks away from the eye, which is as true in the cube as in the world.
void ShapeMaker::add_round(std::initializer_list<Corner> corners) {
    const Corner* corner = corners.begin();
    const Vec3 a = corner[1].at - corner[0].at;
    const Vec3 b = corner[2].at - corner[0].at;
    const auto toward_eye = [&](int Vec3::*axis, Wide normal) {
        return normal / cube_reach * (Wide{eye_.*axis} * 2 * cube_reach / size_.*axis - corner[0].at.*axis);
    };
    const Wide facing = toward_eye(&Vec3::x, Wide{a.y} * b.z - Wide{a.z} * b.y) +
                        toward_eye(&Vec3::y, Wide{a.z} * b.x - Wide{a.x} * b.z) +
                        toward_eye(&Vec3::z, Wide{a.x} * b.y - Wide{a.y} * b.x);
    if (facing <= 0) return;
    for (const Corner& each : corners) polygon_.push_back(each);
    add(false);
}

void ShapeMaker::add_cylinder() {
    const int sides = side_count();
    for (const int index : {top_face, bottom_face}) {
        if (!shows(index)) continue;
        const Face& end = block_faces[index];
        const Color shade = light(normal_of(end), shade_of(index).depth);
        for (int side = 0; side < sides; ++side) {
            const Vec3 at = on_sphere(side * full_turn / sides, 0) + end.normal * cube_reach;
            polygon_.push_back(flat_corner(end, at, shade));
        }
        add((index == bottom_face) != drawing_.inside_out);
    }
    if ((drawing_.left_out >> front_face & 1U) != 0) return;

    const int around =
        drawing_.mapping == Mapping::stretched ? 1 : repeats_along((size_.x + size_.z) * 11 / 7);
    const Fraction depth = shade_of(rest_of_part).depth;
    const auto edge = [&](int side) {
        const Vec3 outward = on_sphere(side * full_turn / sides, 0);
        const Color shade = light(outward, depth);
        const Vec3 up{0, cube_reach, 0};
        std::array<Corner, 2> ends{flat_corner(block_faces[back_face], outward + up, shade),
                                   flat_corner(block_faces[back_face], outward - up, shade)};
        ends[0].u = ends[1].u = side * around * repeat / sides;
        return ends;
    };
    std::array<Corner, 2> left = edge(0);
    for (int side = 1; side <= sides; ++side) {
        const std::array<Corner, 2> right = edge(side);
        add_round({left[0], left[1], right[1], right[0]});
        left = right;
    }
}

void ShapeMaker::add_sphere() {
    const int sides = side_count();
    const int bands = std::max(sides / 2, 4);
    const bool tiles = drawing_.mapping != Mapping::stretched;
    const int around = tiles ? repeats_along((size_.x + size_.z) * 11 / 7) * repeat : repeat;
    const int down = tiles ? scale((size_.x + size_.z + 2 * size_.y) * 11 / 28, repeat, tile_side) : repeat;
    const Fraction depth = shade_of(rest_of_part).depth;
    const auto corner = [&](int side, int band) {
        const Vec3 at = on_sphere(side * full_turn / sides, quarter_turn - band * half_turn / bands);
        return Corner{at, side * around / sides, band * down / bands, light(at, depth)};
    };

    // One meridian is kept, so that each corner is made once.
    std::array<Corner, roundest / 2 + 1> left;
    for (int band = 0; band <= bands; ++band) left[band] = corner(0, band);
    for (int side = 1; side <= sides; ++side) {
        Corner above = corner(side, 0);
        for (int band = 1; band <= bands; ++band) {
            const Corner below = corner(side, band);
            if (band == 1) {
                add_round({above, left[band], below});
            } else if (band == bands) {
                add_round({left[band - 1], below, above});
            } else {
                add_round({left[band - 1], left[band], below, above});
            }
            left[band - 1] = above;
            above = below;
        }
    }
}

}  // namespace

void add_shape(const ShapeDrawing& drawing, const Frustum& frustum, Shading& shading, MeshWriter& writer) {
    ShapeMaker maker(drawing, frustum, shading, writer);
    switch (drawing.shape) {
    case Shape::cylinder: maker.add_cylinder(); break;
    case Shape::sphere: maker.add_sphere(); break;
    default: maker.add_flat_faces(); break;
    }
}

}  // namespace ws
