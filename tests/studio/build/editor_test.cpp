#include "studio/build/editor.hpp"

#include "studio/build/properties.hpp"
#include "studio/mods/scratch_home.hpp"

namespace ws::worlds {
namespace {

constexpr std::string_view brick = "core:blocks/brick/block";
constexpr std::string_view grass = "core:blocks/grass/block";
constexpr std::string_view bedrock = "core:blocks/bedrock";
constexpr Viewport screen{427, 240};

/// A builder over the usual floor, who points at places in the room.
class Building : public ScratchHome {
protected:
    void SetUp() override {
        ASSERT_TRUE(home.create({"w"}, heard)) << told();
        project = Project::open_world(home, "w", heard);
        editor = std::make_unique<Editor>(*project);
    }

    void point_at(Vec3 place) const {
        editor->point(spot_of({editor->rover.view(whole), screen}, place).value(), screen);
    }

    static Vec3 top_of(Cell cell) { return middle_of(cell) + Vec3{0, unit / 2, 0}; }

    void drag(Vec3 from, Vec3 to, int lift = 0, Deed press = Deed::press) const {
        point_at(from);
        editor->act(press);
        point_at(to);
        for (; lift != 0; lift -= sign(lift)) editor->act(lift > 0 ? Deed::raise : Deed::lower);
        editor->act(Deed::release);
        point_at(to);
    }

    void click(Vec3 place, Deed press = Deed::press) const { drag(place, place, 0, press); }

    void hold(std::string_view id) const {
        for (int slot = 0; slot < Hotbar::tools; ++slot) {
            if (editor->hotbar[slot].id == id) return editor->hotbar.choose(slot);
        }
        const std::vector<Thing> things = catalogue_of(*project);
        editor->hotbar.take(
            *std::find_if(things.begin(), things.end(), [id](const Thing& thing) { return thing.id == id; }));
    }

    std::string_view at(Cell cell) const { return editor->site().grid().get(cell); }

    int count(std::string_view state) const {
        int found = 0;
        editor->site().grid().for_each(
            [&](Cell /*cell*/, std::string_view own) { found += own == state ? 1 : 0; });
        return found;
    }

    /// Places one on the floor, and selects it.
    std::string place_box(Cell floor) const {
        hold(box_actor);
        click(top_of(floor));
        hold(wrench);
        click(top_of(floor + Cell{0, 1, 0}));
        return editor->site().placed().back().entity.id;
    }

    const Placed& placed(const std::string& id) const { return *editor->site().find(id); }

    std::unique_ptr<Project> project;
    std::unique_ptr<Editor> editor;
};

TEST_F(Building, ADragFillsABoxThatTheWheelRaisesAndOneUndoTakesBack) {
    drag(top_of({2, -1, -3}), top_of({4, -1, -2}), 1);
    EXPECT_EQ(count(brick), 3 * 2 * 2);
    EXPECT_EQ(at({4, 1, -3}), brick);
    editor->act(Deed::undo);
    EXPECT_EQ(count(brick), 0);
    editor->act(Deed::redo);
    EXPECT_EQ(count(brick), 12);
}

TEST_F(Building, ABlockGoesOnTheFaceThatIsPointedAtOrExtendsTheFloor) {
    click(top_of({3, -1, 0}));
    click(middle_of({3, 0, 0}) + Vec3{0, 0, unit / 2});
    EXPECT_EQ(at({3, 0, 1}), brick);
    click(top_of({0, -1, -20}));
    EXPECT_EQ(at({0, -1, -20}), brick);
}

TEST_F(Building, OnlyTheSpaxelMinesWhatIsUnbreakable) {
    hold(bedrock);
    click(top_of({3, -1, 0}));
    point_at(top_of({3, 0, 0}));
    editor->act(Deed::erase);
    EXPECT_EQ(at({3, 0, 0}), bedrock);
    EXPECT_THAT(std::string(editor->notice()), testing::HasSubstr("spaxel"));
    hold(spaxel);
    click(top_of({3, 0, 0}));
    EXPECT_EQ(at({3, 0, 0}), air);
}

TEST_F(Building, TheVbrushAddsAndCarvesEachForm) {
    hold(vbrush);
    editor->act(Deed::turn);
    drag(top_of({5, -1, -3}), top_of({6, -1, -3}));
    EXPECT_EQ(count(brick), 19) << "a cube of 27 without its corners";
    editor->act(Deed::turn);
    drag(top_of({-6, -1, 0}), top_of({-3, -1, -3}), 3);
    EXPECT_EQ(count(brick), 19 + 4);
    EXPECT_EQ(at({-4, 2, -2}), brick);
    editor->act(Deed::turn);
    const int floor = count(grass);
    drag(top_of({-2, -1, 3}), top_of({1, -1, 4}));
    EXPECT_EQ(count(grass), floor - 8);
}

TEST_F(Building, PaintingSweepsAndIsOneStep) {
    editor->hotbar.color = Color{1, 2, 3};
    point_at(top_of({3, -1, 0}));
    editor->act(Deed::paint);
    point_at(top_of({4, -1, 0}));
    editor->act(Deed::stop_painting);
    point_at(top_of({5, -1, 0}));
    EXPECT_EQ(count("core:blocks/grass/block[color=#010203]"), 2);
    editor->act(Deed::undo);
    EXPECT_EQ(at({3, -1, 0}), grass);
    EXPECT_EQ(at({4, -1, 0}), grass);
}

TEST_F(Building, SelectedBlocksMoveStretchAndTurn) {
    hold("core:blocks/stone/slope");
    drag(top_of({2, -1, 0}), top_of({4, -1, 0}));
    hold(wrench);
    drag(top_of({2, 0, 0}), top_of({4, 0, 0}));
    drag(top_of({2, 0, 0}), top_of({-5, 0, -2}));
    EXPECT_EQ(at({2, 0, 0}), air);
    EXPECT_EQ(blocks_of(editor->site(), editor->selection).size(), 3U);
    EXPECT_EQ(editor->selection.boxes.at(0), (CellBox{{-5, 0, -2}, {-3, 0, -2}}));

    const Handle right = handles_of(editor->site(), editor->selection).at(1);
    drag(right.point, right.point + Vec3{2 * unit, 0, 0});
    EXPECT_EQ(count("core:blocks/stone/slope"), 5);

    const auto before = blocks_of(editor->site(), editor->selection);
    editor->act(Deed::turn);
    EXPECT_EQ(at({-3, 0, -4}), "core:blocks/stone/slope[turn=90]");
    for (int more = 0; more < 3; ++more) editor->act(Deed::turn);
    EXPECT_EQ(blocks_of(editor->site(), editor->selection), before);
}

TEST_F(Building, BlocksAreNotMovedOutOfTheRoom) {
    click(top_of({3, -1, 0}));
    hold(wrench);
    click(top_of({3, 0, 0}));
    drag(top_of({3, 0, 0}), top_of({3, 0, 0}), 40);
    EXPECT_EQ(at({3, 0, 0}), brick);
    EXPECT_EQ(editor->notice(), out_of_room);
}

TEST_F(Building, AnEntityIsDraggedResizedFromOneSideAndTurned) {
    const std::string box = place_box({3, -1, 0});
    drag(top_of({3, 0, 0}), top_of({5, 0, -1}), 2);
    EXPECT_EQ(placed(box).pose.pos, (Vec3{5500, 1000, -500}));
    const Handle left = handles_of(editor->site(), editor->selection).at(0);
    drag(left.point, left.point - Vec3{1500, 0, 0});
    EXPECT_EQ(placed(box).size.x, 2500);
    EXPECT_EQ(bounds_of(placed(box).solid()).max.x, 6000);
    editor->act(Deed::turn);
    point_at({});
    EXPECT_EQ(placed(box).pose.rot, eighth_turn);
    for (int steps = 0; steps < 3; ++steps) editor->act(Deed::undo);
    point_at({});
    EXPECT_EQ(placed(box).pose, Pose{middle_of({3, 0, 0})});
}

TEST_F(Building, AClickOnTheSelectionAsksForItsPropertiesAndADragDoesNot) {
    place_box({3, -1, 0});
    EXPECT_FALSE(editor->take_wish_for_properties());
    click(top_of({3, 0, 0}));
    EXPECT_TRUE(editor->take_wish_for_properties());
    drag(top_of({3, 0, 0}), top_of({5, 0, 0}));
    EXPECT_FALSE(editor->take_wish_for_properties());
}

TEST_F(Building, BlocksAndEntitiesAreCopiedTogether) {
    click(top_of({4, -1, 0}));
    const std::string box = place_box({3, -1, 0});
    click(top_of({4, 0, 0}), Deed::press_to_add);
    editor->act(Deed::copy);
    point_at(top_of({-4, -1, -3}));
    editor->act(Deed::paste);
    point_at({});
    EXPECT_EQ(at({-4, 0, -3}), brick);
    const std::string copy = *editor->selection.entities.begin();
    EXPECT_NE(copy, box);
    EXPECT_EQ(placed(copy).pose.pos, middle_of({-5, 0, -3}));
    EXPECT_EQ(placed(copy).entity.state, placed(box).entity.state);
}

TEST_F(Building, WhatAnotherPeerHoldsIsNotDragged) {
    const std::string box = place_box({3, -1, 0});
    ydoc::Document document(1);
    ydoc::Awareness awareness(1);
    Claims(awareness).claim(std::array{box});
    std::vector<ydoc::Bytes> messages;
    const ydoc::Connection far(document, awareness,
                               [&](ydoc::Bytes message) { messages.push_back(std::move(message)); });
    {
        ydoc::Connection near(project->document(), project->awareness(),
                              [](const ydoc::Bytes& /*message*/) {});
        for (const ydoc::Bytes& message : messages) near.receive(message);
        drag(top_of({3, 0, 0}), top_of({5, 0, 0}));
        EXPECT_EQ(placed(box).pose.pos, middle_of({3, 0, 0}));
        EXPECT_EQ(editor->notice(), "Someone is using that");
    }
    drag(top_of({3, 0, 0}), top_of({5, 0, 0}));
    EXPECT_EQ(placed(box).pose.pos, middle_of({5, 0, 0}));
}

TEST_F(Building, ADragOutlivesTheRemovalOfItsEntityAndOfItsRoom) {
    const std::string box = place_box({3, -1, 0});
    editor->act(Deed::press);
    erase_entity(project->document(), box);
    point_at(top_of({5, 0, 0}));
    EXPECT_EQ(editor->site().find(box), nullptr);
    erase_room(project->document(), editor->site().room().id);
    point_at(top_of({5, 0, 0}));
    EXPECT_FALSE(editor->is_busy());
    EXPECT_EQ(read_rooms(project->document()).size(), 1U);
}

TEST_F(Building, TheWalkcamFallsToTheFloorAndIsStoppedByAWall) {
    drag(top_of({-3, -1, -4}), top_of({3, -1, -4}), 2);
    editor->act(Deed::walk);
    for (Tick tick = 0; tick < 5 * ticks_per_second; ++tick) editor->tick({.move = {0, Stick::full}}, {});
    EXPECT_EQ(editor->rover.soles().pos, (Vec3{0, 0, -3 * unit + body_half_width}));
}

TEST(Properties, TypedVectorsAreTidiedOrRefused) {
    const Property size{.name = "size", .type = Property::Type::vector};
    EXPECT_EQ(tidied(size, " 4, 0  2.5"), "4,0.001,2.5");
    EXPECT_EQ(tidied(size, "1e9,1,1"), "1000,1,1");
    EXPECT_EQ(tidied(size, "4, 1"), std::nullopt);
    EXPECT_EQ(tidied(size, "4, 1, big"), std::nullopt);
}

}  // namespace
}  // namespace ws::worlds
