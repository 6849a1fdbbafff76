#include "studio/worlds/schema.hpp"

#include <cmath>

namespace ws::worlds {
namespace {

using testing::ElementsAre;
using ydoc::Document;

Entity box(const std::string& id, const std::string& parent = {}, double order = 0) {
    return {id, "core:actors/box", "r", parent, order};
}

/// Each as "parent/id".
std::vector<std::string> tree_of(Document& world) {
    std::vector<std::string> tree;
    for (const Entity& entity : read_entities(world, "r")) tree.push_back(entity.parent + "/" + entity.id);
    return tree;
}

void exchange(Document& ann, Document& bob) {
    ann.apply(bob.encode());
    bob.apply(ann.encode());
}

TEST(Schema, ReadsBackWhatWasWritten) {
    Document world;
    EXPECT_EQ(read_info(world).format, 0);
    const WorldInfo info{1, "id", "Mine", "ann.game", {{"a", "1.0"}, {"b", "2", false}}, "r", UINT32_MAX};
    write_info(world, info);
    const WorldInfo read = read_info(world);
    EXPECT_EQ(std::tie(read.format, read.id, read.name, read.datapack, read.mods, read.start, read.seed),
              std::tie(info.format, info.id, info.name, info.datapack, info.mods, info.start, info.seed));

    const Room room{"r", "main", "core:themes/day", 9.5, {16, 8, 32}, {{"fog", 40}}};
    write_room(world, room);
    const Room back = read_rooms(world).at(0);
    EXPECT_EQ(std::tie(back.id, back.name, back.theme, back.gravity, back.size, back.settings),
              std::tie(room.id, room.name, room.theme, room.gravity, room.size, room.settings));
    EXPECT_EQ(back.bounds(), (CellBox{{-8, -2, -16}, {7, 5, 15}}));

    Entity entity = box("e");
    entity.pose = {{251, -1, 30'000}, 270 * degree};
    entity.state = {{"size", ydoc::List{1, 2, 3}}};
    entity.animation = {{"name", "walk"}};
    entity.inventory = {{"core:items/coin", 3}};
    write_entity(world, entity);
    EXPECT_THAT(read_entities(world, "r"), ElementsAre(entity));
    write_player(world, "ann", "e");
    EXPECT_EQ(read_player(world, "ann"), "e");

    const ydoc::Bytes before = world.state_vector();
    write_info(world, read);
    write_room(world, back);
    write_entity(world, entity);
    EXPECT_EQ(world.state_vector(), before) << "writing what is there already made an edit";
}

TEST(Schema, TakesWrongTypesAndRangesCalmly) {
    Document world;
    world.map("rooms").set("flat", "no map");
    world.map("rooms").set_map("r").set("size", ydoc::List{1e9, "tall", -5});
    world.map("entities").set("flat", 1);
    const ydoc::Map map = world.map("entities").set_map("e");
    map.set("room", "r");
    map.set("position", ydoc::List{NAN, 1e300, "z"});
    map.set("inventory", ydoc::Object{{"owed", -4}});
    ASSERT_EQ(read_rooms(world).size(), 1);
    EXPECT_EQ(read_rooms(world)[0].size, (Cell{256, 32, 4}));
    const Entity entity = read_entities(world, "r").at(0);
    EXPECT_EQ(entity.pose.pos, (Vec3{0, limits::reach, 0}));
    EXPECT_TRUE(entity.inventory.empty());
}

TEST(Schema, GivesEachCellOneKey) {
    EXPECT_EQ(cell_of_key(key_of({-12, 0, 300})), (Cell{-12, 0, 300}));
    for (const char* key :
         {"", "1,2", "1,2,", "1,2,3,4", "01,2,3", "-0,2,3", "+1,2,3", "1, 2,3", "9999999999,0,0"})
        EXPECT_FALSE(cell_of_key(key)) << key;
}

TEST(Schema, ListsParentsFirstAndBrothersInOrder) {
    Document world;
    for (const Entity& entity :
         {box("a", "z", 2), box("b", "z", 1), box("z"), box("o", "gone", 5), box("s", "s", 6)})
        write_entity(world, entity);
    EXPECT_THAT(tree_of(world), ElementsAre("/z", "z/b", "z/a", "/o", "/s"));
}

TEST(Schema, ErasesARoomWithItsBlocksAndEntities) {
    Document world;
    write_room(world, {"r", "main"});
    write_entity(world, box("e"));
    world.map(blocks_root("r")).set("0,0,0", "core:blocks/bedrock");
    erase_room(world, "r");
    EXPECT_TRUE(world.roots().empty());
}

TEST(Schema, LosesNothingWhenTwoPeersFillOneEmptyContainer) {
    Document ann(1);
    Document bob(2);
    write_room(ann, {"r", "main"});
    write_entity(ann, box("chest"));
    exchange(ann, bob);
    for (const auto& [world, name] : {std::pair{&ann, "ann"}, std::pair{&bob, "bob"}}) {
        Entity chest = box("chest");
        chest.state[name] = chest.animation[name] = chest.inventory[name] = 1;
        write_entity(*world, chest);
        write_entity(*world, box(name));
        write_room(*world, {.id = "r", .name = "main", .settings = {{name, 1}}});
        world->map(blocks_root("r")).set(key_of({static_cast<int>(world->client()), 0, 0}), name);
    }
    exchange(ann, bob);
    for (Document* world : {&ann, &bob}) {
        ASSERT_THAT(tree_of(*world), ElementsAre("/ann", "/bob", "/chest"));
        const Entity chest = read_entities(*world, "r")[2];
        EXPECT_EQ(chest.state.size() + chest.animation.size() + chest.inventory.size(), 6);
        EXPECT_EQ(read_rooms(*world).at(0).settings.size(), 2);
        EXPECT_EQ(world->map(blocks_root("r")).size(), 2);
    }
}

TEST(Schema, BreaksACycleAlikeOnEveryPeer) {
    Document ann;
    Document bob;
    for (const Entity& entity : {box("a"), box("b"), box("0", "b", 1)}) write_entity(ann, entity);
    exchange(ann, bob);
    write_entity(ann, box("a", "b"));
    write_entity(bob, box("b", "a"));
    exchange(ann, bob);
    EXPECT_THAT(tree_of(ann), ElementsAre("/a", "a/b", "b/0"));
    EXPECT_EQ(tree_of(bob), tree_of(ann));
}

}  // namespace
}  // namespace ws::worlds
