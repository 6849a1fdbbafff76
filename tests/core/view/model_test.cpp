#include "core/world/animation.hpp"
#include "pack/scratch_folder.hpp"
#include "studio.hpp"
#include "support/models.hpp"

namespace ws::test {
namespace {

const Viewpoint from_the_front = looking({0, 500, 10000}, {0, 500, 0});

/// An arm with a hand at its end, beside a body.
struct DrawnModel : ScratchFolder {
    DrawnModel() {
        Mesh mesh{{box_object("body", {-2, 0, -1}, {0, 1, 1}), box_object("arm", {0, 0, -1}, {1, 1, 1}),
                   box_object("hand", {1, 0, -1}, {2, 1, 1}, 1)},
                  {steady_animation("raise", 1, 2, {}, 180, {0, 0, 1}),
                   steady_animation("throw", 2, 1, {50, 0, 0})}};
        write("models/a.glb", glb_of(mesh));
        EXPECT_TRUE(packs());
        studio.assets = game->assets;
        part = studio.scene.nodes[studio.add({{0, 500, 0}, all_axes(unit)}, white)].part;
        studio.scene.parts[part].model = game->package.find(EntryKind::model, "a");
    }

    /// Where the middle of the hand is drawn.
    Vec3 hand(Fraction between_ticks = whole) {
        return to_world(studio.draw(from_the_front, between_ticks).items[2].transform, Vec3{1500, 500, 0});
    }

    Studio studio;
    Slot part = no_slot;
};

TEST_F(DrawnModel, IsOneItemAtRest) {
    const DrawList& list = studio.draw(from_the_front);
    EXPECT_EQ(std::pair(list.items.size(), list.triangles), std::pair(1, 36));
}

TEST_F(DrawnModel, TurnsChildrenAboutThePivotAndBetweenTicks) {
    play_animation(studio.scene, part, {0});
    ++studio.scene.clock;
    EXPECT_LE(longest_side(hand(0) - Vec3{1500, 500, 0}), 1);
    EXPECT_LE(longest_side(hand(whole / 2) - Vec3{1207, 1207, 0}), 1);
    EXPECT_LE(longest_side(hand() - Vec3{500, 1500, 0}), 1);
}

TEST_F(DrawnModel, GlidesToAPoseInOneTick) {
    ASSERT_TRUE(pose_sub_object(studio.scene, part, 1, {.pos = {0, unit, 0}}));
    EXPECT_EQ(hand(whole / 2).y, 1000);
    forget_changes(studio.scene);
    EXPECT_EQ(hand(whole / 2).y, 1500);
}

TEST_F(DrawnModel, IsSeenWhereOnlyAMovedSubObjectIsInView) {
    const Viewpoint far_off = looking({51500, 500, 5000}, {51500, 500, 0});
    EXPECT_EQ(studio.draw(far_off).triangles, 0);
    play_animation(studio.scene, part, {1});
    ++studio.scene.clock;
    const auto picture = studio.picture(far_off);
    EXPECT_LT(picture.sky_pixels(), picture.width * picture.height);
}

TEST(Transparency, IsDrawnInQuartersFromBackToFront) {
    Studio studio;
    for (const auto& [z, thousandths] :
         {std::pair{4000, 130}, {-4000, 700}, {0, 500}, {2000, 120}, {-2000, 880}})
        part_of(studio.scene, studio.add({{0, 0, z}, all_axes(unit)}, white)).transparency =
            static_cast<std::int16_t>(thousandths);
    std::vector<Opacity> order;
    for (const DrawItem& item : studio.draw(from_the_front).items) order.push_back(item.opacity);
    EXPECT_EQ(order, (std::vector{Opacity::full, Opacity::quarter, Opacity::half, Opacity::three_quarters}));
}

TEST(Transparency, HidesNoFaceOfANeighbour) {
    const auto triangles = [](std::int16_t transparency) {
        Studio studio;
        studio.add({{0, 500, 0}, all_axes(unit)}, white);
        part_of(studio.scene, studio.add({{0, 500, unit}, all_axes(unit)}, white)).transparency =
            transparency;
        studio.settle();
        return studio.draw(from_the_front).triangles;
    };
    EXPECT_EQ(triangles(0), 2);
    EXPECT_EQ(triangles(500), 4);
}

}  // namespace
}  // namespace ws::test
