#pragma once
// The whole numbers in which a face's pieces are stored. Tests on them are exact, so pieces always meet.

#include "core/base/units.hpp"
#include "pack/flat.hpp"

namespace ws {

/// From the centre of a face, which runs `face_reach` each way.
struct GridPoint {
    int x = 0;
    int y = 0;
    friend bool operator==(GridPoint, GridPoint) = default;
    friend bool operator<(GridPoint a, GridPoint b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }
};

/// Twice the area of a triangle: positive if it runs counter-clockwise, and zero if it is a line.
inline Wide turning(GridPoint a, GridPoint b, GridPoint c) {
    return Wide{b.x - a.x} * (c.y - a.y) - Wide{b.y - a.y} * (c.x - a.x);
}

struct FaceGrid {
    Flat step;                       ///< The length of one step along each axis.
    std::vector<GridPoint> corners;  ///< Counter-clockwise: all four of the square, or three of them.

    Flat to_flat(GridPoint point) const { return {point.x * step.x, point.y * step.y}; }

    Ring outline() const;

    /// Points that are nearer than this are not told apart.
    double tolerance() const;

    /// A point near the border goes exactly onto it, and one near a corner into it.
    GridPoint nearest(Flat point) const;

    /// A bit for each side that it lies on: two for a corner.
    unsigned sides_of(GridPoint point) const;

    /// The next face has no corner where a piece has one along their shared side, and rounding on the screen
    /// could open a crack there. So such a point is stored a little outside the face.
    GridPoint overlapping(GridPoint point) const;
};

}  // namespace ws
