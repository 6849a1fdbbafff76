#pragma once
// What blocks the sun in a scene, as convex bodies, and the shadow of one of them on a plane.
//
// Each body is grown by a few thousandths, and no two by the same amount. So the shadows of flush parts
// overlap, and no edge of one lies along an edge of another.

#include <set>

#include "core/world/scene.hpp"
#include "pack/flat.hpp"
#include "pack/lumps.hpp"

namespace ws {

/// What baking needs to know of an experience's assets.
struct ShadowAssets {
    std::map<EntryId, std::vector<Lump>> models;
    std::set<EntryId> cut_outs;  ///< Textures with clear pixels.
};

/// A plane in the world. Its directions are one unit long, and at right angles.
struct Sheet {
    Point origin;
    Point right;
    Point up;
    Point normal;
};

/// Where some points are for one who looks along the sunlight.
struct SunView {
    FlatBounds bounds;
    double highest = -HUGE_VAL;  ///< Toward the sun.
    double lowest = HUGE_VAL;
};

struct Caster {
    int part = 0;
    Lump lump;                     ///< In the world.
    std::size_t most_corners = 0;  ///< Of its shadow.
    SunView view;
};

struct Shadow {
    int part = 0;
    Ring ring;
    Ring footprint;  ///< Where the caster passes through the plane, and so hides it.
};

Point to_point(Vec3 lengths);
Point to_world(const Pose& frame, Point local);
Point normalised(Point direction);

/// A plane through the origin that faces this way.
Sheet sheet_facing(Point direction);

SunView view_of(const Lump& lump, const Sheet& sun);

/// `sun` faces the sun. A part that moves from the start has no one place to cast from, and is left out.
std::vector<Caster> casters_of(const Scene& scene, const ShadowAssets& assets, const Sheet& sun);

/// True for every caster that shades something of `target` that lies in `sheet`, and for a few others.
bool may_shade(const Caster& caster, const SunView& target, const Sheet& sheet);

/// The sheet faces the sun.
Shadow shadow_on(const Sheet& sheet, const Caster& caster, Point to_sun);

}  // namespace ws
