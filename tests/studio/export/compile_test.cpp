#include "studio/export/played_world.hpp"
#include "studio/worlds/room_blocks.hpp"

namespace ws::worlds {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using Export = PlayedWorld;
using Commands = PlayedWorld;

const std::string coin = "core:items/coin";

TEST_F(Export, AFlatFloorIsOnePart) {
    fill({{-32, -1, -32}, {31, -1, 31}}, "core:blocks/grass/block");
    ASSERT_TRUE(compiles()) << told();
    EXPECT_EQ(loaded->scenes[0].parts, 1);
}

TEST_F(Export, TheMeterCountsWhatTheSceneTakes) {
    mods = {"garden"};
    put_trigger(-3);
    put_command("do=give");
    put({3, 0, 3}, "garden:blocks/toadstool");
    put({4, 0, 3}, "core:blocks/ice/slope[turn=90]");
    put({5, 0, 3}, "gone:blocks/unknown");
    for (const std::string kind : {"box", "point", "block", "items", "freecam", "walkcam", "unknown"})
        place(kind, "core:actors/" + kind, {});
    place("bunny", "garden:actors/bunny", {});
    ASSERT_TRUE(compiles()) << told();
    const RoomUse use = measure(RoomBlocks(world, "hall").grid(), read_entities(world, "hall"), *content);
    EXPECT_EQ(use.parts, loaded->scenes[0].parts);
    EXPECT_EQ(use.nodes, loaded->scenes[0].nodes);
}

TEST_F(Export, ARoomOverItsBudgetIsRefusedWithTheFigures) {
    add_room("cellar", "Cellar");
    for (int count = 0; count < 300; ++count)
        put({count % 20 * 2, 2, count / 20 * 2}, "core:blocks/ice/block", "cellar");
    content = load({});
    EXPECT_FALSE(export_world(world, *content, root / "out", heard));
    EXPECT_THAT(told(), HasSubstr("the room 'Cellar' takes 301 parts, and the limit is 256"));
    EXPECT_FALSE(exists(root / "out"));
}

TEST_F(Export, WaitsForAnUpdateThatIsMissing) {
    ydoc::Document other;
    other.map(blocks_root("hall")).set("0,5,0", "core:blocks/ice/block");
    const ydoc::Bytes first = other.encode();
    const ydoc::Bytes before = other.state_vector();
    other.map(blocks_root("hall")).set("0,5,0", "core:blocks/sand/block");
    world.apply(other.encode_since(before));
    content = load({});
    EXPECT_FALSE(export_world(world, *content, root / "out", heard));
    EXPECT_FALSE(compiles());
    EXPECT_THAT(told(), HasSubstr("wait for others that have not arrived"));
    world.apply(first);
    EXPECT_TRUE(export_world(world, *content, root / "out", heard)) << told();
}

TEST_F(Export, AWorldWhoseScriptsFailAtOnceIsRefused) {
    write_mod("m");
    write("mods/m/datapack/scripts/client/start/broken.lua", "\nerror('no')");
    EXPECT_FALSE(export_world(world, *load({"m"}), root / "out", heard));
    EXPECT_THAT(told(), HasSubstr("scripts/client/start/broken.lua:2"));
    EXPECT_FALSE(exists(root / "out"));
}

TEST_F(Export, APeersTextStaysText) {
    const std::string nasty = "../\"]] print('ran') --\n";
    write_info(world, {.id = nasty, .name = nasty, .start = "gone"});
    add_room("a", nasty);
    add_room("b", "hall");
    add_room("c", std::string(55, 'x') + "\xc3\xa9\xc3\xa9");
    place(nasty, "core:actors/items", {0, 500, -2000}, {{"item", nasty}, {"count", nasty}, {nasty, nasty}});
    ASSERT_TRUE(starts({.peer = nasty, .room = "hall"}));
    EXPECT_EQ(loaded->scenes.size(), 4U);
    play(30, true);
    EXPECT_EQ(inventory(nasty), (Inventory{{nasty, 1}}));
    ASSERT_TRUE(starts({nasty}));
    EXPECT_EQ(heard.printed, "");
}

TEST_F(Export, TheCamerasAreWhereAPlayerStartsAndWhereTheFixedCameraStands) {
    place("a", "core:actors/box", {5000, 100, 5000}, {{"kind", "spawn"}});
    place("b", "core:actors/walkcam", {-3000, 50, 2000});
    place("c", "core:actors/freecam", {1000, 9000, 4000});
    ASSERT_TRUE(starts());
    play(10);
    EXPECT_EQ(soles(), (Vec3{-3000, 0, 2000}));
    EXPECT_EQ(scene().settings.camera, (Vec3{1000, 9000, 4000}));
}

TEST_F(Export, ARoomFullOfItemsAndHooksStaysWithinEveryBudget) {
    mods = {"garden"};
    add_room("lobby", "Lobby");
    put_trigger(-2, "lobby");
    put_command("do=teleport,room=Hall", "lobby");
    for (int count = 0; count < 24; ++count)
        place("bunny" + std::to_string(count), "garden:actors/bunny", {(count - 12) * 900, 250, 6000});
    for (int count = 0; count < 111; ++count)
        place(random_id(), "core:actors/items", {(count % 11 - 5) * 2000, 500, -1000 - count / 11 * 1000});
    ASSERT_TRUE(starts({"ann", "lobby"}));
    EXPECT_EQ(loaded->scenes[0].parts, limits::parts);
    play(80, true);
    EXPECT_EQ(inventory()[coin], 10);
}

TEST_F(Export, ARoomMayBeAllItems) {
    for (int count = 0; count < limits::parts - 1; ++count)
        place(random_id(), "core:actors/items", {(count % 16 - 8) * 1500, 500, -1000 - count / 16 * 600});
    ASSERT_TRUE(starts());
    play(75, true);
    EXPECT_EQ(inventory()[coin], 16);
}

TEST_F(Commands, ATriggerOfSeveralPartsFiresEachCommandOfItsChannelOnce) {
    put_trigger(-3);
    put_trigger(-8);
    for (int count = 0; count < 20; ++count) put_command("count=2,do=give");
    put_command("channel=2,do=give,item=core:items/gem");
    ASSERT_TRUE(starts());
    play(38, true);
    EXPECT_EQ(inventory(), (Inventory{{coin, 40}}));
    play(30, true);
    EXPECT_EQ(inventory(), (Inventory{{coin, 80}}));
}

TEST_F(Commands, ATeleportToAnotherRoomComesAfterTheRest) {
    add_room("cave", "The cave");
    put_trigger(-3);
    put_command("do=teleport,room=The cave,to=4");
    put_command("do=give");
    ASSERT_TRUE(starts());
    play(25, true);
    EXPECT_EQ(game->whereabouts().scene.view(), "The cave");
    EXPECT_EQ(soles().x, 4000);
    EXPECT_EQ(inventory()[coin], 1);
}

TEST_F(Commands, AModHearsASignalFromAPlayerAndFromAMovingBox) {
    write_mod("bell");
    write("mods/bell/datapack/scripts/server/start/bell.lua",
          R"(require("world").signal("ding"):connect(function(who) print(who.name or who.node.name) end))");
    mods = {"bell"};
    put_trigger(-3);
    put_command("do=signal,signal=ding");
    place("cart", "core:actors/box", {-4000, 500, -2400},
          {{"name", "cart"}, {"size", ydoc::List{0.5, 0.5, 0.5}}, {"velocity", ydoc::List{8, 0, 0}}});
    ASSERT_TRUE(starts());
    play(30);
    play(25, true);
    EXPECT_EQ(heard.printed, "cart\nPlayer1\n");
}

TEST_F(Commands, OneThatLeadsNowhereIsRefusedWithItsCell) {
    put_command("do=teleport,room=hal");
    put_command("do=give,item=gem");
    put_command("do=message,item=unused");
    EXPECT_FALSE(compiles());
    EXPECT_EQ(heard.problems.all.size(), 2U);
    EXPECT_THAT(told(), AllOf(HasSubstr("at -10,0,10: there is no room 'hal' (did you mean 'Hall'?)"),
                              HasSubstr("at -9,0,10: 'gem' has no namespace")));
}

TEST_F(Export, TooManyRoomsAreRefusedBeforeAnyIsMade) {
    for (int number = 0; number < 300; ++number) write_room(world, {std::to_string(number), "Cell"});
    EXPECT_FALSE(compiles());
    EXPECT_THAT(told(), HasSubstr("rooms, and the limit is 256"));
}

TEST_F(Export, VoidRespawnsWhoeverWalksIn) {
    fill({{-1, 0, -4}, {0, 0, -4}}, "core:blocks/fluid/void");
    ASSERT_TRUE(starts());
    play(60, true);
    EXPECT_GT(soles().z, -3000);
}

TEST_F(Export, AModsBlockRunsItsHooks) {
    mods = {"garden"};
    put({0, 0, 0}, "garden:blocks/toadstool[bounce=20]");
    ASSERT_TRUE(starts({.soles = Pose{{500, 1500, 500}}}));
    play(25);
    EXPECT_GT(soles().y, 5000);
}

}  // namespace
}  // namespace ws::worlds
