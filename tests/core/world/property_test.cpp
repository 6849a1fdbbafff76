// Random scenes and random input. The judge works in doubles, from the nodes' poses and sizes, and shares no
// code with the engine's collision.

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/world/walker.hpp"

namespace ws::test {
namespace {

/// Turned solids are rounded to thousandths.
constexpr double tolerance = 2.0;

struct Point {
    double x;
    double y;
    double z;
};

std::vector<Point> corners(Vec3 centre, Vec3 size, double radians, bool wedge) {
    std::vector<Point> points;
    for (int corner = 0; corner < 8; ++corner) {
        const double x = size.x * ((corner & 1) - 0.5);
        const double y = size.y * ((corner >> 1 & 1) - 0.5);
        const double z = size.z * ((corner >> 2) - 0.5);
        if (wedge && y > 0 && z > 0) continue;
        points.push_back({centre.x + x * std::cos(radians) + z * std::sin(radians), centre.y + y,
                          centre.z + z * std::cos(radians) - x * std::sin(radians)});
    }
    return points;
}

/// How deep the body is in a part, by the axis that separates them best.
double penetration(const Scene& scene, const Part& part, Vec3 soles) {
    const Pose& pose = scene.nodes[part.node].world;
    const double radians = std::floor(pose.rot / 450.0 + 0.5) * std::numbers::pi / 4;
    const double s = std::sin(radians);
    const double c = std::cos(radians);
    const double slope = std::hypot(part.size.y, part.size.z);
    const Point axes[] = {{1, 0, 0}, {0, 1, 0},
                          {0, 0, 1}, {c, 0, -s},
                          {s, 0, c}, {s * part.size.y / slope, part.size.z / slope, c * part.size.y / slope}};
    const std::vector<Point> solid = corners(pose.pos, part.size, radians, part.shape == Shape::wedge);
    const std::vector<Point> body = corners(soles + Vec3{0, 800, 0}, {700, 1600, 700}, 0, false);
    double least = 1e9;
    for (const Point& axis : axes) {
        const auto range = [&axis](const std::vector<Point>& points) {
            std::pair extent{1e9, -1e9};
            for (const Point& point : points) {
                const double reach = point.x * axis.x + point.y * axis.y + point.z * axis.z;
                extent = {std::min(extent.first, reach), std::max(extent.second, reach)};
            }
            return extent;
        };
        const auto a = range(solid);
        const auto b = range(body);
        least = std::min({least, a.second - b.first, b.second - a.first});
    }
    return least;
}

Vec3 random_vector(Random& random, Vec3 low, Vec3 high) {
    return {random.between(low.x, high.x), random.between(low.y, high.y), random.between(low.z, high.z)};
}

void add_random_part(Walker& walker, Random& random, Length floor, bool moving) {
    // Half of the parts sit on a coarse grid, which makes flush faces and gaps of exactly the body's size.
    const int grain = random.between(0, 1) == 0 ? 350 : 1;
    const Vec3 pos =
        random_vector(random, {-6000, 0, -6000}, {6000, 4000, 6000}) / grain * grain + Vec3{0, floor, 0};
    const Vec3 size = random_vector(random, all_axes(grain), {4500, 3000, 4500}) / grain * grain;
    const std::array kinds{PartKind::part,    PartKind::part,  PartKind::part,
                           PartKind::barrier, PartKind::water, PartKind::ladder};
    const Slot node =
        walker.add({pos, size, random.between(0, 7) * eighth_turn,
                    random.between(0, 2) == 0 ? Shape::wedge : Shape::block, kinds[random.between(0, 5)]});
    if (random.between(0, 7) == 0)
        part_of(*walker.scene, node).conveyor = random_vector(random, all_axes(-9000), all_axes(9000));
    if (!moving) return;
    if (random.between(0, 3) == 0) set_drift(*walker.scene, node, {}, random.between(-1800, 1800));
    if (random.between(0, 2) != 0) return;
    const bool grows = random.between(0, 4) == 0;
    const Vec3 target = grows ? random_vector(random, all_axes(10), all_axes(5000))
                              : pos + random_vector(random, all_axes(-5000), all_axes(5000));
    ASSERT_TRUE(start_tween(*walker.scene, {.node = node,
                                            .field = grows ? TweenField::size : TweenField::pos,
                                            .loop = true,
                                            .reverse = true,
                                            .ticks = random.between(4, 60),
                                            .to = target}));
}

testing::AssertionResult is_clear(const Walker& walker, Length floor) {
    if (walker.pos().y < floor) return testing::AssertionFailure() << "under the floor at " << walker.pos();
    const Scene& scene = *walker.scene;
    for (const int part : scene.solids) {
        if (!overlaps(grow(scene.parts[part].bounds, 100), body_at(walker.pos()))) continue;
        const double depth = penetration(scene, scene.parts[part], walker.pos());
        if (depth > tolerance)
            return testing::AssertionFailure() << depth << " inside part " << part << " at " << walker.pos();
    }
    return testing::AssertionSuccess();
}

void play(int seed, bool moving, int& travelled) {
    Random random(seed);
    Walker walker;
    const Length floor = random.between(-3000, 3000);
    walker.add({{0, floor - 10, 0}, {30000, 20, 30000}});
    walker.scene->settings.bounds = {{-8000, -90000, -8000}, {8000, 90000, 8000}};
    for (int count = random.between(5, 40); count > 0; --count)
        add_random_part(walker, random, floor, moving);

    Command command;
    walker.alive = false;
    for (int tick = 0; tick < 300; ++tick) {
        if (!walker.alive)
            walker.stand_at(random_vector(random, {-6000, floor, -6000}, {6000, floor + 5000, 6000}));
        walker.alive = true;
        ASSERT_TRUE(is_clear(walker, floor)) << "seed " << seed << ", placed at tick " << tick;
        if (random.between(0, 9) == 0)
            command = toward(random.between(0, 1) == 0 ? random.between(0, 7) * 450 : random.between(0, 3599),
                             random.between(0, 1) == 0);
        command.jump = random.between(0, 11) == 0;
        if (random.between(0, 79) == 0)
            push(walker.body, random_vector(random, {-60000, -60000, -60000}, {60000, 15000, 60000}));
        walker.tick(command);
        ASSERT_TRUE(walker.alive || moving) << "crushed by nothing: seed " << seed << ", tick " << tick;
        ASSERT_GE(walker.pos().y, floor) << "seed " << seed << ", tick " << tick;
        if (walker.alive) {
            ASSERT_TRUE(is_clear(walker, floor)) << "seed " << seed << ", tick " << tick;
        }
        travelled += length(walker.pos() - walker.body.before.pos) / 10;
    }
}

void play_many(bool moving) {
    constexpr int scenes = 400;
    int travelled = 0;
    for (int seed = 1; seed <= scenes && !testing::Test::HasFatalFailure(); ++seed)
        play(seed, moving, travelled);
    EXPECT_GT(travelled / scenes, 3000) << "a body that is stuck proves nothing";
}

TEST(CharacterProperty, IsNeverInsideASolidOrUnderTheFloorAmongStillParts) {
    play_many(false);
}

TEST(CharacterProperty, IsNeverInsideASolidOrUnderTheFloorAmongMovingParts) {
    play_many(true);
}

}  // namespace
}  // namespace ws::test
