#include "baked_studio.hpp"

namespace ws::test {
namespace {

/// The sun falls at 45 degrees toward +X, so the slab shades the floor from x = 3 to 5.
struct Shadows : testing::Test, BakedStudio {
    Shadows() {
        scene.settings.sun = {unit, -unit, 0};
        floor = add_plain({{0, -500, 0}, {40000, 1000, 40000}});
        slab = add_plain({{0, 4000, 0}, {2000, 20, 2000}});
    }

    static constexpr Vec3 under_slab{4000, 0, 0};
    Slot floor = no_slot;
    Slot slab = no_slot;
};

TEST_F(Shadows, FallWhereTheSunIsBlockedWithCrispEdges) {
    bake();
    for (const Vec3 at : {Vec3{3050, 0, 0}, {4950, 0, 0}, {4000, 0, 950}, {3050, 0, -950}})
        EXPECT_TRUE(is_shaded(at)) << at;
    for (const Vec3 at : {Vec3{2950, 0, 0}, {5050, 0, 0}, {4000, 0, 1050}, {0, 0, 0}})
        EXPECT_FALSE(is_shaded(at)) << at;
}

TEST_F(Shadows, AreBluish) {
    bake();
    const std::uint32_t pixel = pixel_at(under_slab);
    EXPECT_GT(pixel & 0xff, (pixel >> 16 & 0xff) + 40);
}

TEST_F(Shadows, GoWhenTheCasterMovesAndReturnWithIt) {
    bake();
    const Pose home = scene.nodes[slab].local;
    set_pose(scene, slab, {home.pos + Vec3{1, 0, 0}});
    EXPECT_FALSE(is_shaded(under_slab));
    settle();
    set_pose(scene, slab, home);
    EXPECT_FALSE(is_shaded(under_slab)) << "it is drawn on its way during this tick";
    settle();
    EXPECT_TRUE(is_shaded(under_slab));
}

TEST_F(Shadows, GoWhileTheCasterIsUnseenOrSeeThroughOrToldNotToCast) {
    bake();
    const auto is_shaded_with = [&](auto& field, auto value) {
        const auto kept = std::exchange(field, value);
        const bool shaded = is_shaded(under_slab);
        field = kept;
        return shaded;
    };
    EXPECT_FALSE(is_shaded_with(scene.nodes[slab].visible, false));
    EXPECT_FALSE(is_shaded_with(scene.nodes[slab].hidden_from, PlayerSet{1}));
    EXPECT_TRUE(is_shaded_with(scene.nodes[slab].hidden_from, PlayerSet{2}));
    EXPECT_FALSE(is_shaded_with(scene.nodes[slab].shadow, Casting::off));
    EXPECT_FALSE(is_shaded_with(part_of(scene, slab).transparency, std::int16_t{500}));
    EXPECT_FALSE(is_shaded_with(part_of(scene, slab).kind, PartKind::barrier));
    EXPECT_FALSE(is_shaded_with(part_of(scene, slab).shape, Shape::sphere));
    EXPECT_FALSE(is_shaded_with(scene.settings.sun, Vec3{0, -unit, 0}));
    EXPECT_TRUE(is_shaded_with(part_of(scene, slab).color, Color{255, 0, 0}));
}

TEST_F(Shadows, OfOtherCastersStayWhenOneIsDestroyed) {
    add_plain({{0, 4000, 6000}, {2000, 20, 2000}});
    bake();
    remove_node(scene, slab);
    EXPECT_FALSE(is_shaded(under_slab));
    EXPECT_TRUE(is_shaded({4000, 0, 6000}));
}

TEST_F(Shadows, LeaveAReceiverThatIsResizedButNotOneThatIsPainted) {
    bake();
    part_of(scene, floor).color = {200, 200, 100};
    EXPECT_TRUE(is_shaded(under_slab));
    ASSERT_TRUE(set_size(scene, floor, {40000, 1000, 30000}));
    EXPECT_FALSE(is_shaded(under_slab));
}

TEST_F(Shadows, AreNotInheritedByAPartInTheSameSlot) {
    bake();
    remove_node(scene, floor);
    ASSERT_EQ(add_plain({{0, -500, 0}, {40000, 1000, 40000}}), floor);
    EXPECT_FALSE(is_shaded(under_slab));
}

TEST_F(Shadows, FallOnSlopesAndOnPartsThatAreTurnedOrVeryLong) {
    ASSERT_TRUE(set_size(scene, floor, {900000, 1000, 300000}));
    set_pose(scene, floor, {{0, -500, 0}, eighth_turn});
    forget_travel(scene, floor);
    add_plain({{3000, 1000, 8000}, {4000, 2000, 4000}, 3 * quarter_turn, Shape::wedge});
    add_plain({{0, 4000, 8000}, {1000, 20, 1000}});
    bake();
    EXPECT_TRUE(is_shaded(under_slab));
    EXPECT_FALSE(is_shaded({5200, 0, 0}));
    EXPECT_TRUE(is_shaded({3000, 1000, 8000}));
    EXPECT_FALSE(is_shaded({3000, 1000, 9000}));
}

TEST_F(Shadows, DimARoundShapeAsAWhole) {
    const Slot covered = add_plain({{3500, 500, 0}, all_axes(unit), 0, Shape::sphere});
    add_plain({{3500, 500, 5000}, all_axes(unit), 0, Shape::cylinder});
    bake();
    EXPECT_TRUE(is_shaded({3500, 1000, 0}));
    EXPECT_FALSE(is_shaded({3500, 1000, 5000}));
    part_of(scene, covered).material = Material::neon;
    EXPECT_FALSE(is_shaded({3500, 1000, 0}));
}

TEST_F(Shadows, LeaveCoveredFacesOut) {
    add_plain({{0, 100, 0}, {42000, 200, 42000}});
    bake();
    settle();
    draw(looking({4000, 3000, 0}, {4000, 0, -10}));
    EXPECT_EQ(std::pair(list->items.size(), list->triangles), std::pair(1, 10));
}

TEST_F(Shadows, OpenNoCrackInAFaceOrAlongItsSides) {
    remove_node(scene, floor);
    remove_node(scene, slab);
    scene.settings.sun = {-400, -800, -450};
    add_plain({{}, all_axes(8000)});
    for (int bar = 0; bar < 12; ++bar) {
        const Vec3 pos{bar * 900 - 2000, 9000 + bar % 3 * 700, 4000 + bar % 4 * 500};
        add_plain({pos, {300, 300, 14000}, bar % 5 == 0 ? eighth_turn : 0});
    }
    bake();
    viewport = {640, 480};
    for (int step = 0; step < 24; ++step) {
        const Viewpoint view = looking({9000 + 137 * step, 6000 + 53 * step, 11000 - 91 * step}, {});
        const Picture cut = picture(view);
        ASSERT_GT(list->triangles, 120);
        const SceneAssets baked = std::exchange(assets, {});
        const Picture uncut = picture(view);
        assets = baked;
        int cracks = 0;
        for (std::size_t at = 0; at < cut.depth.size(); ++at)
            cracks += cut.depth[at] == 0 && uncut.depth[at] != 0 ? 1 : 0;
        EXPECT_EQ(cracks, 0) << "step " << step;
    }
}

/// A row of floors that runs away from the eye, each with shadows on it, and balls behind them to fill the
/// frame.
struct CrowdedShadows : testing::Test, BakedStudio {
    CrowdedShadows() {
        scene.settings.sun = {0, -unit, 0};
        for (int row = 0; row < 6; ++row) {
            add_plain({{0, -500, -4000 * row}, {12000, 1000, 3900}});
            for (int x = -4500; x <= 4500; x += 1500) add_plain({{x, 300, -4000 * row}, {600, 100, 600}});
        }
        bake();
    }

    void add_filler() { add_plain({{0, 2000, -30000}, all_axes(900), 0, Shape::sphere}); }

    /// Whether each floor is cut, nearest first.
    std::vector<bool> cut_floors() {
        std::vector<bool> cut;
        for (const DrawItem& item : draw(view).items) {
            if (item.transform.origin.y == -500) cut.push_back(item.mesh.triangles.size() > 4);
        }
        return cut;
    }

    const Viewpoint view = looking({0, 6000, 12000}, {0, 0, -10000});
};

TEST_F(CrowdedShadows, GiveWayFarthestFirst) {
    EXPECT_EQ(cut_floors(), std::vector<bool>(6, true));
    while (cut_floors().back()) add_filler();
    const std::vector<bool> cut = cut_floors();
    EXPECT_TRUE(cut.front());
    EXPECT_TRUE(std::is_sorted(cut.rbegin(), cut.rend()));
}

TEST_F(CrowdedShadows, NeverCostAPartItsPlaceOrTakeAFrameOverBudget) {
    int unshaded = 0;
    while (unshaded <= limits::triangles) {
        add_filler();
        const SceneAssets baked = std::exchange(assets, {});
        unshaded = draw(view).triangles_wanted;
        const int items = list->items.size();
        assets = baked;
        EXPECT_LE(draw(view).triangles_wanted, std::max(unshaded, limits::triangles));
        EXPECT_EQ(list->items.size(), items);
    }
}

}  // namespace
}  // namespace ws::test
