#include <numeric>
#include <random>
#include <sstream>
#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/session/data_reader.hpp"
#include "core/world/world_hash.hpp"
#include "formats/ydoc/undo.hpp"
#include "pack/scratch_folder.hpp"
#include "studio/blocks/core_blocks.hpp"
#include "studio/folders/lua_source.hpp"
#include "studio/folders/scene_folder.hpp"
#include "studio/folders/scene_reader.hpp"

namespace ws::worlds {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using ydoc::List;
using ydoc::Object;
using ydoc::Value;

struct Heard final : Output {
    test::Problems problems;
    void print(std::string_view /*line*/) override {}
    void report(const Problem& problem) override { problems.report(problem); }
};

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

void expect_tidy(const std::string& text) {
    for (const std::string& line : lines_of(text)) {
        EXPECT_LE(line.size(), 120) << line;
        EXPECT_FALSE(line.ends_with(' ')) << line;
    }
}

SceneNode read_back(const std::string& text) {
    Heard heard;
    const std::optional<SceneNode> scene = read_scene_text("main", text, heard);
    EXPECT_TRUE(scene) << heard.problems.text() << text;
    return scene.value_or(SceneNode{});
}

constexpr std::string_view tidy_scene = R"(return {
    sky = "#3d8ef0", gravity = 19,

    {name = "ground", pos = {0, -0.5, 0}, size = {40, 1, 40}, material = "grass"},
    {name = "stairs", pos = {0, 0, -6}, rot = 45,
        {pos = {0, 0.15, 1}, size = {2, 0.3, 1}, color = "#ee4f45"},
        {pos = {0, 0.3, 0}, size = {2, 0.6, 1}, color = "#ee4f45"},
    },
    {},
}
)";

TEST(SceneText, HasANodeOnEachLineAndItsFieldsInOneOrder) {
    EXPECT_EQ(scene_text(read_back(R"(local red = '#ee4f45' return {gravity = 19.0, sky = '#3d8ef0',
        {material = 'grass', size = {40, 1, 40}, pos = {0, -1 / 2, 0}, name = 'ground'}, {rot = 45, pos = {0, 0, -6},
        {color = red, pos = {0, 0.05 * 3, 1}, size = {2, 0.1 * 3, 1}},
        {color = red, pos = {0, 0.3, 0}, size = {2, 0.6, 1}}, name = 'stairs'}, {}})")),
              tidy_scene);
}

TEST(SceneText, AnyTextStaysTextAndFitsItsLines) {
    std::mt19937 random(1);
    const std::vector<std::string> bits{"\"",  "\\",        "\n", "\r", " ",
                                        "   ", "]]",        "--", "é",  "😀",
                                        "1",   "z",         "\1", "\2", std::string(1, '\0'),
                                        "end", "}, error()"};
    const auto any_text = [&] {
        std::string text;
        for (auto count = random() % (random() % 2 == 0 ? 3 : 200); count > 0; --count)
            text += bits[random() % bits.size()];
        return text;
    };
    for (int round = 0; round < 100; ++round) {
        const Object data{{any_text(), List{any_text(), 0.25, true}}, {any_text(), any_text()}};
        const Object fields{{"label", any_text()}, {"data", data}};
        const std::string text = scene_text({{}, {{fields}}});
        expect_tidy(text);
        EXPECT_EQ(read_back(text).children.at(0).fields, fields) << text;
        EXPECT_EQ(read_back("return {data = " + lua_text(data) + "}").fields.at("data"), Value(data));
    }
}

TEST(SceneText, WritesEachOfDeeplyNestedKeysOnce) {
    ydoc::Value value = 0;
    for (int depth = 0; depth < 40; ++depth)
        value = ydoc::Object{{std::string(lua_pairs), ydoc::List{value, 1}}};
    const std::string text = lua_text(value);
    EXPECT_EQ(std::count(text.begin(), text.end(), '{'), 40);
}

TEST(SceneText, KeepsWhatOnlyLuaHas) {
    for (const char* data :
         {R"({1, 2.0, [7] = "\255", ["[]"] = 0.1, [true] = -1 / 0})", R"({["[]"] = {1, 2}})"})
        EXPECT_EQ(lua_text(read_back(fmt::format("return {{data = {}}}", data)).fields.at("data")), data);
}

TEST(SceneText, AFileThatARoomCannotHoldIsRefusedWithTheCause) {
    for (const auto& [text, words] : std::map<std::string, std::string>{
             {"while true do end", "instructions"},
             {"return {", "scenes/main.lua:1"},
             {"return {7}", "a node must be a table"},
             {"return {{pos = {1, 2}}}", "'pos' cannot be {1, 2}"},
             {"return {[3] = {}}", "neither a field nor"},
             {"return {{data = {function() end}}}", "only plain values"},
             {"local t = {} t[1] = t return t", "nest at most 16"},
             {"local t = {} for _ = 1, 9 do t = {t, t, t, t, t} end return t", "more than 2048 nodes"},
             {"local t = {} for _ = 1, 15 do t = {t, t, t, t, t} end return {data = t}", "far more"}}) {
        Heard heard;
        EXPECT_FALSE(read_scene_text("main", text, heard));
        EXPECT_THAT(heard.problems.text(), HasSubstr(words));
    }
}

TEST(LuaSource, TellsOfWhatIsNotAPlainValue) {
    EXPECT_EQ(beyond_plain_values(R"(return {-1.5e-3, .5, "a -- \" for", [=[ ]] local ]=], x = -2})"), "");
    EXPECT_EQ(beyond_plain_values("return {2 -1}"), "arithmetic");
    EXPECT_EQ(
        beyond_plain_values("--[[ a\n for ]] local a, b = 1 -- c\nlocal function f() while a do end end"),
        "2 comments, a local, a function and a loop");
}

class Folder : public test::ScratchFolder {
protected:
    Folder() {
        write("experience.lua",
              "-- Mine.\nreturn {id = 'a.b', title = 'B', version = 1, api = 1, start = 'main'}");
        write("scenes/main.lua", tidy_scene);
    }

    ydoc::Document& open() {
        folder = SceneFolder::open(root, core_blocks(), heard);
        if (!folder) throw std::runtime_error(heard.problems.text());
        room = read_info(folder->document()).start;
        return folder->document();
    }

    std::string text_of(const std::string& place = "scenes/main.lua") {
        return std::string(as_text(read_file(root / place, 1 << 20, problems).value()));
    }

    Entity entity(std::size_t place) const { return read_entities(folder->document(), room).at(place); }

    void move(std::size_t place, Vec3 to) const {
        Entity moved = entity(place);
        moved.pose.pos = to;
        write_entity(folder->document(), moved);
    }

    void wait_for_the_disk() const {
        for (int tries = 0; !folder->poll(); ++tries) {
            ASSERT_LT(tries, 10'000);
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }

    void change_on_disk(std::initializer_list<std::pair<std::string_view, std::string_view>> changes) {
        std::string text = text_of();
        for (const auto& [from, to] : changes) text.replace(text.find(from), from.size(), to);
        write("scenes/main.lua", text);
        wait_for_the_disk();
    }

    Heard heard;
    std::unique_ptr<SceneFolder> folder;
    std::string room;
};

TEST_F(Folder, OpensScenesAsRoomsAndNodesAsEntities) {
    ydoc::Document& world = open();
    EXPECT_EQ(read_room(world, room)->gravity, 19);
    EXPECT_EQ(read_room(world, room)->settings, (Object{{"sky", "#3d8ef0"}}));
    EXPECT_EQ(entity(1).kind, "core:actors/point");
    EXPECT_EQ(entity(1).pose, (Pose{{0, 0, -6000}, eighth_turn}));
    EXPECT_EQ(entity(2).parent, entity(1).id);
    EXPECT_EQ(entity(2).state, (Object{{"size", List{2, 0.3, 1}}, {"color", "#ee4f45"}}));
    EXPECT_FALSE(folder->has_unsaved_edits());
}

TEST_F(Folder, WritesOnlyTheScenesThatWereEditedAndWarnsOfThoseAlone) {
    const std::string other = "-- Keep me.\nreturn {{size = {1 + 1, 1, 1}}}";
    write("scenes/other.lua", other);
    write("scenes/main.lua", "\xef\xbb\xbf-- A\r\n-- B\r\nreturn {{size = {1, 1, 1}}}\r\n");
    open();
    EXPECT_THAT(folder->losses(), IsEmpty());
    move(0, {1, 0, 0});
    EXPECT_TRUE(folder->has_unsaved_edits());
    EXPECT_THAT(folder->losses(), ElementsAre("scenes/main.lua has 2 comments"));
    ASSERT_TRUE(folder->save());
    EXPECT_FALSE(folder->has_unsaved_edits());
    EXPECT_EQ(text_of(), "return {\r\n    {pos = {0.001, 0, 0}, size = {1, 1, 1}},\r\n}\r\n");
    EXPECT_EQ(text_of("scenes/other.lua"), other);
}

std::vector<std::uint64_t> hashes_of_scenes(const fs::path& folder) {
    Heard heard;
    const auto loaded = load_experience(folder, heard);
    if (!loaded) throw std::runtime_error(heard.problems.text());
    const Package& package = loaded->experience.package;
    const Memory memory(DataReader::block_bytes());
    DataReader reader(package, memory.block(), heard);
    std::vector<std::uint64_t> hashes;
    for (const SceneUse& use : loaded->scenes) {
        EntrySet named;
        const auto scene = std::make_unique<Scene>(
            *reader.scene(package.find(EntryKind::scene, use.name), named, loaded->experience.shapes));
        scene->id = {0, 1};
        StateHash hash;
        hash_world(hash, World{.scenes = {scene.get(), 1}});
        for (const int asset : named) hash.add(asset);
        hashes.push_back(hash.value());
    }
    return hashes;
}

TEST_F(Folder, EachBuiltInSceneIsTheSameOnceTidyAndAMoveThenChangesOneLine) {
    for (const auto& original : fs::directory_iterator(WS_SOURCE_DIR "/experiences")) {
        remove_all(root);
        fs::copy(original, root, fs::copy_options::recursive);
        for (const Room& scene : read_rooms(open())) {
            room = scene.id;
            const std::string place = "scenes/" + scene.name + ".lua";
            const std::size_t middle = read_entities(folder->document(), room).size() / 2;
            const Vec3 home = entity(middle).pose.pos;
            move(middle, all_axes(-123'456));
            ASSERT_TRUE(folder->save()) << heard.problems.text();
            const std::vector<std::string> before = lines_of(text_of(place));
            move(middle, home);
            ASSERT_TRUE(folder->save());
            const std::vector<std::string> after = lines_of(text_of(place));
            ASSERT_EQ(before.size(), after.size()) << place;
            EXPECT_EQ(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                         std::not_equal_to()),
                      1);
            expect_tidy(text_of(place));
            EXPECT_EQ(beyond_plain_values(text_of(place)), "");
        }
        EXPECT_EQ(hashes_of_scenes(root), hashes_of_scenes(original)) << original;
    }
}

TEST_F(Folder, APartChangedInTheEditorAndOnDiskKeepsBothChanges) {
    ydoc::UndoHistory history(open());
    const std::string id = entity(3).id;
    move(3, {5000, 0, 0});
    change_on_disk({{"{2, 0.6, 1}", "{2, 0.9, 1}"}, {"rot = 45,", "rot = 90, {name = 'rail'},"}});
    EXPECT_THAT(folder->take_conflicts(), IsEmpty());
    EXPECT_EQ(entity(2).state.at("name"), Value("rail"));
    EXPECT_EQ(entity(4).id, id);
    EXPECT_EQ(entity(4).pose.pos.x, 5000);
    EXPECT_EQ(entity(4).state.at("size"), Value(List{2, 0.9, 1}));

    EXPECT_TRUE(history.undo());
    EXPECT_FALSE(history.can_undo());
    EXPECT_EQ(entity(4).state.at("size"), Value(List{2, 0.9, 1}));
    EXPECT_FALSE(folder->has_unsaved_edits());
}

TEST_F(Folder, OneFieldChangedInBothIsAConflictThatQuotesTheDisk) {
    open();
    move(0, {5000, 0, 0});
    change_on_disk({{"{0, -0.5, 0}", "{0, -7, 0}"}});
    EXPECT_THAT(
        folder->take_conflicts(),
        ElementsAre("scenes/main.lua: the pos of 'ground' is {5, 0, 0} here and {0, -7, 0} on disk; this one "
                    "is kept"));
    EXPECT_EQ(entity(0).pose.pos.x, 5000);
}

TEST_F(Folder, WhatOneRemovedAndTheOtherChangedStaysWithItsGroup) {
    ydoc::Document& world = open();
    move(2, {5000, 0, 0});
    erase_entity(world, entity(0).id);
    write("scenes/main.lua", "return {{name = 'ground', size = {9, 1, 9}}}");
    wait_for_the_disk();
    EXPECT_EQ(folder->take_conflicts().size(), 3);
    ASSERT_TRUE(folder->save());
    EXPECT_EQ(text_of(), R"(return {
    {name = "ground", size = {9, 1, 9}},
    {name = "stairs", pos = {0, 0, -6}, rot = 45,
        {pos = {5, 0, 0}, size = {2, 0.3, 1}, color = "#ee4f45"},
    },
}
)");
}

TEST_F(Folder, SavingTakesInAChangeThatWasNotNoticedYet) {
    open();
    move(0, {5000, 0, 0});
    write("scenes/main.lua", std::string(tidy_scene).replace(tidy_scene.find("19"), 2, "8"));
    ASSERT_TRUE(folder->save());
    EXPECT_THAT(text_of(), testing::AllOf(HasSubstr("gravity = 8"), HasSubstr("{5, 0, 0}")));
}

TEST_F(Folder, SavingOverASceneWithAnErrorLosesNeither) {
    open();
    move(0, {5000, 0, 0});
    change_on_disk({{"gravity = 19", "gravity = = 8"}});
    EXPECT_EQ(folder->experience(), nullptr);
    EXPECT_FALSE(folder->save());
    EXPECT_THAT(heard.problems.text(), HasSubstr("the room is in main.lua.unsaved"));
    EXPECT_THAT(text_of("scenes/main.lua.unsaved"), HasSubstr("{5, 0, 0}"));
    EXPECT_TRUE(folder->has_unsaved_edits());

    change_on_disk({{"= = 8", "= 8"}});
    EXPECT_NE(folder->experience(), nullptr);
    ASSERT_TRUE(folder->save());
    EXPECT_THAT(text_of(), testing::AllOf(HasSubstr("gravity = 8"), HasSubstr("{5, 0, 0}")));
    EXPECT_FALSE(exists(root / "scenes/main.lua.unsaved"));
}

TEST_F(Folder, BlocksAreSavedAsAFewPartsAndOpenAsBlocks) {
    BlockGrid built;
    fill(built, {{-32, -3, -32}, {31, -2, 31}}, grass);
    fill(built, {{0, 0, 0}, {0, 0, 4}}, "core:blocks/wood/slope[color=#c4281c,turn=90]");
    fill(built, {{-3, 0, 0}, {-2, 0, 4}}, "core:blocks/ice/slab");
    built.set({5, 5, 5}, water);
    built.set({6, 5, 5}, "core:blocks/barrier");
    open();
    const ydoc::Map blocks = folder->document().map(blocks_root(room));
    built.for_each([&](Cell cell, std::string_view state) { blocks.set(key_of(cell), state); });
    ASSERT_TRUE(folder->save());

    ydoc::Document& world = open();
    EXPECT_EQ(folder->experience()->scenes.at(0).parts, 3 + 5);
    const RoomBlocks reopened(world, room);
    EXPECT_TRUE(reopened.grid() == built);
    EXPECT_EQ(read_entities(world, room).size(), 5);

    change_on_disk({{R"(material = "ice")", R"(material = "ice", spin = 5)"}});
    EXPECT_EQ(reopened.grid().get({-3, 0, 0}), air);
    EXPECT_EQ(entity(6).state.at("spin"), Value(5));
    EXPECT_FALSE(folder->has_unsaved_edits());
}

TEST_F(Folder, ASceneOverItsBudgetOpensToBeMended) {
    write("scenes/main.lua",
          "local t = {} for x = 1, 300 do t[x] = {pos = {x, 0, 0}, size = {1, 1, 1}} end return t");
    ydoc::Document& world = open();
    EXPECT_EQ(read_entities(world, room).size(), 300);
    EXPECT_EQ(folder->experience(), nullptr);
    EXPECT_TRUE(heard.problems.has(ProblemId::over_budget));
}

TEST_F(Folder, RoomsThatAreAddedRenamedOrRemovedAreFilesThatAre) {
    write("scenes/old.lua", "return {} -- Keep me.");
    ydoc::Document& world = open();
    Room main = *read_room(world, room);
    main.name = "caves/deep one";
    write_room(world, main);
    erase_room(world, read_rooms(world).back().id);
    write_room(world, {"n", "../new"});
    EXPECT_FALSE(folder->save());
    EXPECT_TRUE(heard.problems.has(ProblemId::bad_file_name));

    write_room(world, {"n", "new"});
    ASSERT_TRUE(folder->save()) << heard.problems.text();
    EXPECT_FALSE(folder->has_unsaved_edits());
    EXPECT_EQ(text_of("scenes/caves/deep one.lua"), tidy_scene);
    EXPECT_EQ(text_of("scenes/new.lua"), "return {\n}\n");
    EXPECT_EQ(text_of("scenes/old.lua.removed"), "return {} -- Keep me.");
    EXPECT_THAT(text_of("experience.lua"),
                testing::AllOf(HasSubstr("-- Mine."), HasSubstr("\"caves/deep one\"}")));

    fs::remove(root / "scenes/new.lua");
    wait_for_the_disk();
    EXPECT_EQ(read_rooms(world).size(), 1);
    EXPECT_NE(folder->experience(), nullptr);
}

}  // namespace
}  // namespace ws::worlds
