#include <gmock/gmock.h>

#include "pack/files.hpp"
#include "studio/mods/scratch_home.hpp"
#include "studio/worlds/world_file.hpp"

namespace ws::worlds {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using Mods = ScratchHome;
using Worlds = ScratchHome;

const std::filesystem::path samples = WS_SOURCE_DIR "/tests/samples";

TEST_F(Mods, TheBuiltInOnesLoadTogether) {
    const auto content = load({"sunset", "garden"});
    ASSERT_TRUE(content) << told();
    EXPECT_EQ(told(), "");
    for (const char* item : {"wrench", "spaxel", "vbrush", "coin", "key", "gem", "star"})
        EXPECT_TRUE(content->item(std::string("core:items/") + item)->icon->has_clear) << item;
    for (const char* actor : {"freecam", "walkcam", "box", "point", "block", "items"})
        EXPECT_NE(content->actor(std::string("core:actors/") + actor), nullptr) << actor;
    EXPECT_NE(content->blocks.find("garden:blocks/hedge"), nullptr);
    EXPECT_EQ(content->templates[0].id, "core:templates/flat");
    EXPECT_EQ(content->shelf, (Color{0x7a, 0x2f, 0x5e}));
    EXPECT_EQ(content->banner->width, 64);
    EXPECT_EQ(load({})->banner, nullptr);
}

TEST_F(Mods, AMissingDependencyIsNamedWithWhoNeedsIt) {
    write_mod("pond", "dependencies: [gardn]");
    EXPECT_FALSE(load({"pond"}));
    EXPECT_THAT(told(), HasSubstr("pond/mod.cdml: a dependency of 'pond' is missing: there is no mod 'gardn' "
                                  "(did you mean 'garden'?)"));
}

TEST_F(Mods, ACycleIsNamed) {
    write_mod("a", "dependencies: [b]");
    write_mod("b", "dependencies: [c]");
    write_mod("c", "dependencies: [b]");
    EXPECT_FALSE(load({"a"}));
    EXPECT_THAT(told(), HasSubstr("in a cycle: b -> c -> b"));
}

TEST_F(Mods, TwoOnOnePathClashUnlessOneDependsOnTheOther) {
    for (const std::string id : {"a", "z"}) {
        write_mod(id);
        write("mods/" + id + "/data/x/themes/t.cdml", "{title: " + id + "}");
        write("mods/" + id + "/datapack/ui/hud.lua", "return {}");
    }
    EXPECT_FALSE(load({"a", "z"}));
    EXPECT_THAT(told(),
                AllOf(HasSubstr("'a' and 'z' both have x:themes/t.cdml"), HasSubstr("both have ui/hud.lua")));

    write_mod("between", "dependencies: [z]");
    write_mod("a", "dependencies: [between]");
    const auto content = load({"a"});
    ASSERT_TRUE(content) << told();
    EXPECT_EQ(content->themes.back().title, "a");
}

TEST_F(Mods, LayingOverTheCoreTakesADependencyOnIt) {
    write_mod("gold");
    write("mods/gold/data/core/items/coin.CDML",
          "\xef\xbb\xbf{title: Ducat,\r\n icon: 'core:icons/star'}\r\n");
    EXPECT_FALSE(load({"gold"}));
    EXPECT_THAT(told(), HasSubstr("add 'core' to the dependencies of 'gold'"));
    write_mod("gold", "dependencies: [core]");
    EXPECT_EQ(load({"gold"})->item("core:items/coin")->title, "Ducat");
}

TEST_F(Mods, EveryMistakeIsListedWithItsLine) {
    write_mod("m");
    write("mods/m/data/m/items/a.cdml", "{\nicon: coin\ncolour: '#ffffff'}");
    write("mods/m/data/m/themes/b.cdml", "{scene: {skye: '#ffffff'}}");
    write("mods/m/data/m/templates/c.cdml", "{steps: [\n{fill: 'core:bedrok', from: [1 2]}]}");
    write("mods/m/data/m/actors/Big One.cdml", "{}");
    write("mods/m/data/m/actors/d.cdml", "{");
    write("mods/m/data/m/.hidden.cdml", "{");
    EXPECT_FALSE(load({"m"}));
    EXPECT_EQ(heard.problems.all.size(), 7U);
    EXPECT_THAT(
        told(),
        AllOf(HasSubstr("a.cdml:2: 'coin' has no namespace, and there is no default one (did you mean "
                        "'core:icons/coin'?)"),
              HasSubstr("a.cdml:3: unknown field 'colour' (did you mean 'color'?)"),
              HasSubstr("unknown field 'skye' in 'scene' (did you mean 'sky'?)"),
              HasSubstr("c.cdml:2: there is no block 'core:bedrok' (did you mean 'core:blocks/bedrock'?)"),
              HasSubstr("'from' must be [x y z]"), HasSubstr("Big One.cdml: its place gives no ID"),
              HasSubstr("d.cdml:1")));
}

TEST_F(Mods, OneThatIsBrokenAndNotInUseOnlyWarns) {
    write("mods/new/mod.cdml", "{format: 2, id: new, title: T, version: 1}");
    write_mod("garden");
    EXPECT_TRUE(load({"garden"}));
    EXPECT_THAT(told(), AllOf(HasSubstr("update required"), HasSubstr("same id as a built-in mod")));
}

TEST_F(Mods, AWorldOpensWithoutOneThatIsForOneSide) {
    WorldInfo info{.mods = {{"absent", "1", false}}};
    EXPECT_EQ(home.lacks(info), "");
    EXPECT_TRUE(home.load(info, heard));
    info.mods[0].is_for_both_sides = true;
    info.datapack = "ann.tower";
    EXPECT_EQ(home.lacks(info),
              "This world needs the datapack 'ann.tower' and the mod 'absent', which are not installed.");
    EXPECT_FALSE(home.load(info, heard));
}

TEST_F(Mods, TheSampleBundleInstallsOnceAndBundlesToTheSameBytes) {
    const auto bundle = read_file(samples / "format-1.mod", 1 << 20, heard);
    ASSERT_TRUE(bundle);
    EXPECT_FALSE(home.install_mod("other", *bundle, heard));
    for (std::size_t size = 0; size < bundle->size(); ++size)
        ASSERT_FALSE(home.install_mod("fog", Bytes(*bundle).first(size), heard));
    EXPECT_FALSE(exists(root / "mods"));

    ASSERT_TRUE(home.install_mod("fog", *bundle, heard));
    EXPECT_EQ(load({"fog"})->themes.back().id, "fog:themes/thick");
    EXPECT_EQ(home.bundle_mod("fog", heard), bundle);
    told();
    EXPECT_FALSE(home.install_mod("fog", *bundle, heard));
    EXPECT_THAT(told(), HasSubstr("is here already"));
}

TEST_F(Mods, ABundleWithAStrayPlaceOrAMistakeIsNotInstalled) {
    for (const char* place : {"data/../../../x.lua", "/data/x.lua", "data/m/items/broken.cdml"}) {
        const std::string manifest = "{format: 1, id: m, title: T, version: 1}";
        const ModFiles files{{"mod.cdml", {{manifest.begin(), manifest.end()}}}, {place, {{'{'}}}};
        EXPECT_FALSE(home.install_mod("m", to_bundle(files), heard)) << place;
    }
    EXPECT_TRUE(std::filesystem::is_empty(root));
}

TEST_F(Mods, ADatapackGoesFromAFolderHereToAPackageThere) {
    write("games/tower/experience.lua",
          R"(return {id = "ann.tower", title = "Tower", version = 1, api = 1, start = "s"})");
    write("games/tower/scenes/s.lua", "return {}");
    const auto bundle = home.bundle_datapack("ann.tower", heard);
    ASSERT_TRUE(bundle) << told();
    Home other(root / "other", {});
    EXPECT_FALSE(other.install_datapack("bo.tower", *bundle, heard));
    ASSERT_TRUE(other.install_datapack("ann.tower", *bundle, heard));
    EXPECT_FALSE(other.install_datapack("ann.tower", *bundle, heard));
    EXPECT_TRUE(other.load({.datapack = "ann.tower"}, heard)->files.contains("scenes/s.lua"));
}

TEST_F(Mods, TheLastUsedAreRememberedWithTheirDependencies) {
    copy(samples / "format-1.last_used.cdml", root / "last_used.cdml");
    EXPECT_THAT(home.last_used_mods(), ElementsAre("sunset"));
    write_mod("pond", "dependencies: [sunset]");
    ASSERT_TRUE(home.create({.name = "w", .mods = {"pond"}}, heard)) << told();
    EXPECT_THAT(home.last_used_mods(), ElementsAre("sunset", "pond"));
    auto world = read_world(home.file_of("w"), heard);
    EXPECT_THAT(read_info(*world).mods, ElementsAre(ModUse{"pond", "1", true}, ModUse{"sunset", "1", true}));
}

TEST_F(Mods, AnEntityShowsWithTheFieldsThatItsNodeCanHave) {
    const auto content = load({});
    const ydoc::Object state{{"name", "n"}, {"color", "#ff0000"}, {"label", ""}, {"mood", 3}};
    EXPECT_EQ(content->node_of({.kind = "core:actors/point", .state = state}), (ydoc::Object{{"name", "n"}}));
    EXPECT_EQ(content->node_of({.kind = "core:actors/box", .state = state}),
              (ydoc::Object{{"name", "n"}, {"color", "#ff0000"}, {"size", ydoc::List{1, 1, 1}}}));
    EXPECT_EQ(content->node_of({.kind = "core:actors/block", .state = {{"block", "core:blocks/ice/slab"}}}),
              (ydoc::Object{{"material", "ice"}, {"size", ydoc::List{1, 0.5, 1}}}));
}

TEST_F(Mods, StateAndSettingsThatNoSceneCouldHaveAreLeftOutOfIt) {
    const auto content = load({});
    const ydoc::Object odd{
        {"name", "a/b"}, {"kind", "friendly"}, {"size", "big"}, {"color", 3}, {"sky", true}};
    EXPECT_EQ(content->node_of({.kind = "core:actors/box", .state = odd}),
              content->node_of({.kind = "core:actors/box"}));
    EXPECT_EQ(content->scene_of({.settings = odd}), ydoc::Object{});
    EXPECT_FALSE(
        content->node_of({.kind = "core:actors/items", .state = {{"kind", "water"}}}).contains("kind"));
}

TEST_F(Worlds, AUserStaysTheSamePeer) {
    const std::string first = home.peer(heard);
    EXPECT_EQ(Home(root, {}).peer(heard), first);
    EXPECT_NE(Home(root / "other", {}).peer(heard), first);
    copy(samples / "format-1.peer.cdml", root / "peer.cdml",
         std::filesystem::copy_options::overwrite_existing);
    EXPECT_EQ(home.peer(heard), "5d1c0a7e93b24f68");
}

TEST_F(Worlds, ANameIsNeverAPath) {
    const std::vector<std::string> names{"%41", "..", "../up", "a.b c", "Zo\xc3\xab"};
    for (const std::string& name : names) {
        ASSERT_TRUE(home.create({.name = name, .pattern = "core:templates/empty"}, heard)) << told();
        EXPECT_EQ(home.file_of(name).parent_path(), root / "worlds");
    }
    EXPECT_EQ(home.worlds(), names);
    for (const std::string& name :
         std::vector<std::string>{"", "  ", "a\nb", "\xff", "A.B C", std::string(64, 'x')})
        EXPECT_FALSE(home.check_new_name(name, heard)) << name;
    for (const std::string& name : names) EXPECT_TRUE(home.remove(name, heard));
    EXPECT_TRUE(is_empty(root / "worlds"));
}

TEST_F(Worlds, TheSameSeedGivesTheSameWorld) {
    const auto grown = [&](const std::string& name, const char* pattern, std::uint32_t seed) {
        EXPECT_TRUE(home.create({.name = name + pattern, .pattern = pattern, .seed = seed}, heard)) << told();
        auto world = read_world(home.file_of(name + pattern), heard);
        return std::pair(world->map(blocks_root("start")).entries(), read_entities(*world, "start"));
    };
    for (const char* pattern : {"core:templates/hills", "core:templates/islands"}) {
        const auto first = grown("a", pattern, 7);
        EXPECT_TRUE(first == grown("b", pattern, 7));
        EXPECT_FALSE(first.first == grown("c", pattern, 8).first);
    }
}

TEST_F(Worlds, ATemplateThatNeverEndsIsRefused) {
    write_mod("m");
    write("mods/m/data/m/templates/t.cdml",
          "{steps: [{scatter: 1000, steps: [{scatter: 1000, steps: [{scatter: 1000}]}]}]}");
    EXPECT_FALSE(home.create({.name = "w", .mods = {"m"}, .pattern = "m:templates/t"}, heard));
    EXPECT_THAT(told(), HasSubstr("t.cdml: its steps fill or search more than"));
    EXPECT_THAT(home.worlds(), ElementsAre());
}

}  // namespace
}  // namespace ws::worlds
