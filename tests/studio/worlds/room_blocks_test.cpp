#include "studio/worlds/room_blocks.hpp"

#include <gtest/gtest.h>

#include "formats/ydoc/undo.hpp"

namespace ws::worlds {
namespace {

TEST(RoomBlocks, FollowsAPeerAndAnUndo) {
    ydoc::Document ours;
    RoomBlocks blocks(ours, "r");
    ydoc::Document theirs;
    write_room(theirs, {"r"});
    RoomBlocks(theirs, "r").set({1, -2, 3}, "a:stone");
    ours.apply(theirs.encode());
    EXPECT_EQ(blocks.grid().get({1, -2, 3}), "a:stone");

    ydoc::UndoHistory history(ours);
    blocks.set({1, -2, 3}, air);
    EXPECT_EQ(ours.map(blocks_root("r")).size(), 0);
    EXPECT_TRUE(blocks.grid().chunks().empty());
    history.undo();
    EXPECT_EQ(blocks.grid().get({1, -2, 3}), "a:stone");
}

TEST(RoomBlocks, BlocksOutsideTheBoundsWaitInTheDocument) {
    ydoc::Document world;
    write_room(world, {"r"});
    RoomBlocks blocks(world, "r");
    blocks.set({20, 0, 0}, "a:stone");
    blocks.set({64, 0, 0}, "a:stone");
    EXPECT_EQ(world.map(blocks_root("r")).size(), 1);
    write_room(world, {.id = "r", .size = {8, 8, 8}});
    EXPECT_EQ(blocks.grid().get({20, 0, 0}), air);
    write_room(world, {"r"});
    EXPECT_EQ(blocks.grid().get({20, 0, 0}), "a:stone");
}

TEST(RoomBlocks, WhatIsNoCellOrNoStateIsAir) {
    ydoc::Document world;
    write_room(world, {"r"});
    const RoomBlocks blocks(world, "r");
    const ydoc::Map map = world.map(blocks_root("r"));
    map.set("here", "a:stone");
    map.set("0,0,0", 7);
    map.set_map("1,0,0").set("2,0,0", "a:stone");
    EXPECT_TRUE(blocks.grid().chunks().empty());
}

}  // namespace
}  // namespace ws::worlds
