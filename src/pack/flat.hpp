#pragma once
// Points and convex polygons in a plane, in units.

#include <cmath>
#include <vector>

namespace ws {

struct Flat {
    double x = 0;
    double y = 0;

    friend Flat operator+(Flat a, Flat b) { return {a.x + b.x, a.y + b.y}; }
    friend Flat operator-(Flat a, Flat b) { return {a.x - b.x, a.y - b.y}; }
    friend Flat operator*(Flat a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline double dot(Flat a, Flat b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive if `b` is counter-clockwise from `a`.
inline double cross(Flat a, Flat b) {
    return a.x * b.y - a.y * b.x;
}

inline double distance(Flat a, Flat b) {
    return std::sqrt(dot(a - b, a - b));
}

/// How far from `from` to `to`, from 0 to 1, that segment comes nearest to a point.
double nearest_share(Flat from, Flat to, Flat point);

double distance_to_segment(Flat from, Flat to, Flat point);

struct FlatBounds {
    Flat min{HUGE_VAL, HUGE_VAL};
    Flat max{-HUGE_VAL, -HUGE_VAL};
};

FlatBounds bounds_of(const std::vector<Flat>& points);

inline bool overlaps(const FlatBounds& a, const FlatBounds& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// A convex polygon, counter-clockwise. It is empty, or has at least three corners.
using Ring = std::vector<Flat>;

Ring hull_of(std::vector<Flat> points);
Ring intersection(Ring ring, const Ring& window);
double area_of(const Ring& ring);
double perimeter_of(const Ring& ring);

/// A point on its edge is inside.
bool contains(const Ring& ring, Flat point);

/// Cuts off the corners that hold the least area, until `most` are left.
void blunt(Ring& ring, std::size_t most);

}  // namespace ws
