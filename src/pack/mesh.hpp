#pragma once
// A model as any file format gives it, before it is fitted to the engine: in units, Y-up, in triangles whose
// corners run counter-clockwise seen from the front. Every number is finite.
//
// Only the arithmetic that IEEE 754 rounds exactly is used on it, so every PC packs the same bytes.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "core/base/geometry.hpp"
#include "pack/png.hpp"

namespace ws {

/// Which way is up in an experience's OBJ files.
enum class UpAxis : Byte { z, y };

struct Point {
    double x = 0;
    double y = 0;
    double z = 0;

    friend bool operator==(const Point&, const Point&) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Point cross(Point a, Point b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(Point a) {
    return std::sqrt(dot(a, a));
}

inline double longest_side(Point a) {
    return std::max({std::abs(a.x), std::abs(a.y), std::abs(a.z)});
}

/// In whole steps of `step` thousandths. The point is within reach.
inline Vec3 to_steps(Point point, Length step = 1) {
    const auto steps = [step](double units) { return static_cast<int>(std::lround(units * unit / step)); };
    return {steps(point.x), steps(point.y), steps(point.z)};
}

struct Bounds {
    Point min{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    Point max{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};

    void include(Point point) {
        min = {std::min(min.x, point.x), std::min(min.y, point.y), std::min(min.z, point.z)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y), std::max(max.z, point.z)};
    }
    Point size() const { return max - min; }
    Point centre() const { return (min + max) * 0.5; }
};

/// Red, green and blue, from 0 to 1.
using Tint = std::array<double, 3>;

struct MeshCorner {
    Point position;
    double u = 0;  ///< 1 is the texture's width.
    double v = 0;  ///< 0 is the texture's top.
    Tint tint{1, 1, 1};
};

struct MeshTriangle {
    std::array<MeshCorner, 3> corners;
    std::string texture;  ///< One of the mesh's pictures, or else an entry's name; empty for plain colour.
};

inline constexpr int no_parent = -1;

/// Its triangles and its pivot are at rest, in the mesh's frame. Parents form no circle.
struct MeshObject {
    std::string name;
    std::vector<MeshTriangle> triangles;
    int parent = no_parent;
    Point pivot;
};

/// A quaternion of length 1.
struct Rotation {
    Point axis;
    double w = 1;
};

/// An object's displacement from rest: scaled and then turned about its pivot, and then moved.
struct MeshKey {
    Point pos;
    Rotation rot;
    Point scale{1, 1, 1};
};

struct MeshAnimation {
    std::string name;
    Tick length = 1;
    std::map<int, std::vector<MeshKey>> tracks;  ///< By object, a key for each tick from 0 to `length`.
};

struct Mesh {
    std::vector<MeshObject> objects;
    std::vector<MeshAnimation> animations;
    std::map<std::string, Picture> pictures;  ///< The textures that came with it.
};

}  // namespace ws
