#include "studio/export/played_world.hpp"

namespace ws::worlds {
namespace {

/// With an actor that counts ticks from the second on, moves along x, and pockets a key.
class SavedGames : public PlayedWorld {
protected:
    SavedGames() {
        write_mod("m");
        write("mods/m/data/m/actors/clock.cdml",
              "{node: {size: [1 1 1]}, properties: [{name: age, type: number}]}");
        write("mods/m/data/m/actors/clock.lua", R"(return {
            load = function(clock) require("world").give(clock, "core:items/key") end,
            tick = function(clock, ticks)
                clock.state.age = clock.state.age + 1
                clock.state.log = {at = vec(1, 2, 3), half = 0.5}
                clock.animation.frame = clock.state.age
                clock.node.pos = clock.node.pos + vec(0.1, 0, 0)
                clock.node.rot = clock.node.rot + 1
            end})");
        mods = {"m"};
        place("clock", "m:actors/clock", {3000, 500, 3000});
    }
};

TEST_F(SavedGames, AnEntityGoesOnFromWhereItWas) {
    for (int visit = 0; visit < 2; ++visit) {
        ASSERT_TRUE(starts());
        play(5);
        play(5);
    }
    const Entity clock = entity("clock");
    EXPECT_EQ(clock.pose, (Pose{{4800, 500, 3000}, 18 * degree}));
    EXPECT_EQ(clock.state,
              (ydoc::Object{{"age", 18}, {"log", ydoc::Object{{"at", ydoc::List{1, 2, 3}}, {"half", 0.5}}}}));
    EXPECT_EQ(clock.animation, (ydoc::Object{{"frame", 18}}));
    EXPECT_EQ(clock.inventory, (Inventory{{"core:items/key", 2}}));
}

TEST_F(SavedGames, AnyPlainTableComesBackAndHandlesDoNot) {
    write("mods/m/data/m/actors/clock.lua", R"(return {load = function(clock)
        local kept = clock.state.kept
        if kept then print(kept[1], kept[7], kept.name, kept.node) end
        clock.state.kept = {"first", [7] = 0.25, name = "x", node = clock.node}
    end})");
    for (int visit = 0; visit < 2; ++visit) {
        ASSERT_TRUE(starts());
        play(1);
    }
    EXPECT_EQ(heard.printed, "first\t0.25\tx\tnil\n");
}

TEST_F(SavedGames, AModelPlaysTheAnimationThatItWasLeftIn) {
    create_directories(root / "mods/m/datapack/models");
    std::filesystem::copy(WS_SOURCE_DIR "/experiences/adventure/models/chest.glb",
                          root / "mods/m/datapack/models");
    write("mods/m/data/m/actors/clock.cdml", "{node: {size: [1 1 1], model: chest}}");
    write("mods/m/data/m/actors/clock.lua", R"(return {load = function(clock)
        print(clock.node.animation)
        require("world").animate(clock, "open", {loop = true})
    end})");
    for (int visit = 0; visit < 2; ++visit) {
        ASSERT_TRUE(starts());
        play(1);
    }
    EXPECT_EQ(heard.printed, "nil\nopen\n");
}

TEST_F(SavedGames, APlayerKeepsTheirPlaceAndWhatTheyPickedUp) {
    place("gem", "core:actors/items", {0, 500, -2000}, {{"item", "core:items/gem"}, {"count", 3}});
    ASSERT_TRUE(starts());
    play(30, true);
    const Vec3 left_at = soles();
    EXPECT_EQ(entity("gem").state.at("gone"), ydoc::Value(true));
    EXPECT_EQ(entity("gem").pose, (Pose{{0, 500, -2000}}));
    EXPECT_EQ(read_entities(world, "hall").size(), 2U);
    EXPECT_EQ(read_entities(world, players_room).at(0).id, read_player(world, "ann"));

    ASSERT_TRUE(starts());
    EXPECT_EQ(soles(), left_at);
    for (const char* peer : {"ann", "bo"}) {
        ASSERT_TRUE(starts({peer, "hall"}));
        play(30, true);
    }
    EXPECT_EQ(inventory("ann"), (Inventory{{"core:items/gem", 3}}));
    EXPECT_EQ(inventory("bo"), Inventory{});
}

TEST_F(SavedGames, ANewcomerFindsWhatWasTakenAndChangesNothing) {
    place("gem", "core:actors/items", {0, 500, -9000}, {{"gone", true}});
    const ydoc::Bytes before = world.encode();
    ASSERT_TRUE(starts({}));
    play(5);
    EXPECT_EQ(scene().used_parts.count(), 3);
    EXPECT_EQ(world.encode(), before);
}

TEST_F(SavedGames, ARoomThatWasLeftIsKeptAndFoundAgainAsItWas) {
    add_room("cave", "Cave");
    place("coin", "core:actors/items", {0, 500, -1000});
    put_trigger(-3);
    put_command("do=teleport,room=Cave");
    put_trigger(-3, "cave");
    put_command("do=teleport,room=Hall", "cave");
    ASSERT_TRUE(starts());
    play(18, true);
    ASSERT_EQ(read_saved_player(world, "ann").room, "cave");
    const Entity left = entity("clock");
    EXPECT_EQ(left.pose.pos.x, 3000 + 100 * left.state.at("age").number());

    play(150, true);
    const Entity later = entity("clock");
    EXPECT_GT(later.state.at("age").number(), 2 * left.state.at("age").number());
    EXPECT_EQ(later.pose.pos.x, 3000 + 100 * later.state.at("age").number());
    EXPECT_EQ(inventory()["core:items/coin"], 1);
}

TEST_F(SavedGames, WhatSomeoneEditsMeanwhileStays) {
    ASSERT_TRUE(starts());
    play(5);
    Entity edited = entity("clock");
    edited.pose.pos.z = -7000;
    edited.state["age"] = 77;
    write_entity(world, edited);
    play(5);
    EXPECT_EQ(entity("clock").pose, edited.pose);
    EXPECT_EQ(entity("clock").state.at("age"), ydoc::Value(77));
    EXPECT_EQ(entity("clock").animation.at("frame"), ydoc::Value(9));

    erase_entity(world, "clock");
    play(5);
    EXPECT_EQ(read_entities(world, "hall").size(), 0U);
}

TEST_F(SavedGames, AnEntityThatAnotherHoldsRunsNoHooksAndFollowsTheDocument) {
    ASSERT_TRUE(starts({.peer = "ann", .held_by_others = {"clock"}}));
    play(5);
    const Node& node = scene().nodes[scene().first_root];
    EXPECT_EQ(node.world.pos, (Vec3{3000, 500, 3000}));
    place("clock", "m:actors/clock", {-4000, 500, 3000});
    play(1);
    EXPECT_EQ(node.world.pos, (Vec3{-4000, 500, 3000}));
    EXPECT_EQ(entity("clock").state, ydoc::Object{});
    place("clock", "m:actors/clock", {}, {{"gone", true}});
    play(1);
    EXPECT_FALSE(node.visible);
}

TEST_F(SavedGames, AnEntityWhoseClaimWasLostIsNotWritten) {
    const Entity before = entity("clock");
    ASSERT_TRUE(starts());
    lost_claim = "clock";
    play(5);
    EXPECT_EQ(entity("clock"), before);
}

TEST_F(SavedGames, SavingDoesNotChangeTheGame) {
    const auto hash_after = [&](int saves) {
        ydoc::Document copy;
        copy.apply(world.encode());
        std::swap(copy, world);
        EXPECT_TRUE(starts());
        for (int count = 0; count < saves; ++count) play(60 / saves);
        std::swap(copy, world);
        return game->session().hash();
    };
    EXPECT_EQ(hash_after(1), hash_after(60));
}

}  // namespace
}  // namespace ws::worlds
