#include "baked_studio.hpp"
#include "support/models.hpp"

namespace ws::test {
namespace {

/// The sun is overhead.
struct Casters : testing::Test, BakedStudio {
    Casters() {
        scene.settings.sun = {0, -unit, 0};
        add_plain({{0, -500, 0}, {100000, 1000, 100000}});
    }

    Slot hang(Length x, Shape shape = Shape::block) {
        return add_plain({{x, 4000, 0}, all_axes(2000), 0, shape});
    }
};

TEST_F(Casters, ThatAreRoundCastRoundShadows) {
    hang(0, Shape::sphere);
    hang(5000, Shape::cylinder);
    bake();
    for (const Length x : {0, 5000}) {
        EXPECT_TRUE(is_shaded({x + 880, 0, 0}) && is_shaded({x - 620, 0, 620})) << x;
        EXPECT_FALSE(is_shaded({x + 800, 0, 800})) << x;
    }
}

TEST_F(Casters, AreOnlyWhatIsOpaqueAndStill) {
    constexpr auto netting = static_cast<EntryId>(7);
    Length x = 0;
    const auto next = [&] { return hang(x += 3000); };
    for (const PartKind kind : {PartKind::trigger, PartKind::barrier, PartKind::water, PartKind::ladder})
        part_of(scene, next()).kind = kind;
    part_of(scene, next()).transparency = 250;
    part_of(scene, next()).texture = netting;
    scene.nodes[next()].visible = false;
    scene.nodes[next()].shadow = Casting::off;
    const Slot spinning = next();
    scene.nodes[spinning].shadow = Casting::on;
    scene.drifting.add(spinning);
    EXPECT_TRUE(bake_light(scene, {.cut_outs = {netting}}).empty());
    part_of(scene, next()).material = Material::neon;
    EXPECT_FALSE(bake_light(scene, {.cut_outs = {netting}}).empty());
}

TEST_F(Casters, ThatAreFlushCastOneShadowAsCheapAsABlock) {
    for (Length x = 0; x < 10000; x += 2000) {
        for (Length z = 0; z < 10000; z += 2000) add_plain({{x, 4000, z}, {2000, 200, 2000}});
    }
    bake();
    EXPECT_EQ(draw(looking({0, 2000, 10}, {})).triangles, 10);
    for (Length along = 0; along < 9000; along += 500) EXPECT_TRUE(is_shaded({along, 0, along})) << along;
}

TEST_F(Casters, LeaveTheHoleInAModelLit) {
    std::vector<Facet> facets;
    // A frame of four bars that share their corners, so it is one connected piece.
    for (const auto& [min, max] : {std::pair<Point, Point>{{-4, 0, -4}, {3, 1, -3}},
                                   {{3, 0, -4}, {4, 1, 3}},
                                   {{-3, 0, 3}, {4, 1, 4}},
                                   {{-4, 0, -3}, {-3, 1, 4}}}) {
        for (const MeshTriangle& triangle : box_object("", min, max).triangles) {
            const auto& [a, b, c] = triangle.corners;
            facets.push_back({a.position, b.position, c.position});
        }
    }
    constexpr auto frame = static_cast<EntryId>(7);
    part_of(scene, hang(0)).model = frame;
    bake({.models = {{frame, lumps_of(facets)}}});
    EXPECT_TRUE(is_shaded({3500, 0, 0}) && is_shaded({0, 0, -3500}));
    EXPECT_FALSE(is_shaded({0, 0, 0}));
    EXPECT_FALSE(is_shaded({4200, 0, 0}));
}

TEST_F(Casters, OverTheBudgetLoseTheirSmallestShadowsFirst) {
    const auto place = [](int number) {
        return Vec3{number % 15 * 3000 - 20000, 0, number / 15 * 3000 - 20000};
    };
    for (int number = 0; number < 200; ++number)
        add_plain({place(number) + Vec3{0, 4000, 0}, {400 + 10 * number, 100, 400 + 10 * number}});
    bake();
    EXPECT_TRUE(is_shaded(place(199)) && is_shaded(place(140)));
    EXPECT_FALSE(is_shaded(place(0)) || is_shaded(place(130)));
}

}  // namespace
}  // namespace ws::test
