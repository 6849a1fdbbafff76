#include <gmock/gmock.h>

#include "formats/cdml/reader.hpp"
#include "formats/cdml/writer.hpp"
#include "studio/debug/dump.hpp"
#include "studio/debug/rewindable.hpp"
#include "studio/debug/sight.hpp"
#include "studio/debug/values.hpp"

namespace ws::test {
namespace {

using testing::HasSubstr;

TEST(Dump, IsCdmlThatHoldsStateSavesUiAndScenes) {
    Rewindable game(Files{{"server", R"(session.state.round = 1.1
        session.player_joined:connect(function(player)
            player.save:set("best", {time = {"a\255", [5] = vec(1, 2, 3)}})
        end))"},
                          {"client", "ui.new{{name = 'score', kind = 'text', text = '100%s'}}"}});
    game.play(3);
    const cdml::Document dumped{.header = state_of(game.timeline->game())};
    const std::string text = cdml::write(dumped);
    EXPECT_EQ(cdml::read(text).document, dumped);
    for (const char* part : {"1.1", "x`61ff`", "time", "100%s", "floor", "grounded"})
        EXPECT_THAT(text, HasSubstr(part));
}

/// Each with those of the maps that it is in.
void add_keys(const cdml::Value& value, const std::string& path, std::set<std::string>& keys) {
    if (const auto* list = std::get_if<cdml::List>(&value)) {
        for (const cdml::Node& item : list->nodes) add_keys(item.value, path, keys);
    } else if (const auto* map = std::get_if<cdml::Map>(&value)) {
        for (const auto& [key, node] : map->entries)
            add_keys(node.value, *keys.insert(path + "/" + std::string(key.view())).first, keys);
    }
}

TEST(Dump, HasEveryKeyOfTheSample) {
    Rewindable game(Files{{"client", "ui.new{{name = 'score', kind = 'text', text = '1'}}"}});
    game.play(3);
    std::ostringstream sample;
    sample << std::ifstream(WS_SOURCE_DIR "/tests/samples/format-1.dump.cdml").rdbuf();
    std::set<std::string> old_keys;
    std::set<std::string> keys;
    add_keys(cdml::read(sample.str()).document.header, "", old_keys);
    add_keys(state_of(game.timeline->game()), "", keys);
    EXPECT_THAT(old_keys, testing::IsSupersetOf({"/format", "/players/ui/box", "/scenes/nodes/size"}));
    EXPECT_THAT(keys, testing::IsSupersetOf(old_keys));
}

TEST(NodeAsLua, IsWhatTheScenesFileSaid) {
    const std::string node =
        "{name = \"a \\\"b\\\"\", pos = {1.5, 0, -2}, rot = 45, tags = {\"x\"}, data = {[\"end\"] = {1, "
        "2.5}},\n"
        "    {size = {1, 1, 1}, shadow = false, shape = \"wedge\", color = {163, 162, 165}, transparency = "
        "0.25},\n"
        "    {data = {[1] = true, [7] = vec(1.5, 2.5, 0.1)}},\n"
        "},\n";
    Rewindable game({});
    EXPECT_EQ(game.ask("scene:add(" + node.substr(0, node.size() - 2) + ") return true"), "true");
    std::string copied = node_as_lua(game.scene(), 1, game.source.experience().package);
    EXPECT_EQ(copied, node);
}

TEST(Sight, PicksWhatIsDrawnUnderASpot) {
    const Rewindable game(
        Files{{"scene", R"(return {{name = 'near', kind = 'trigger', pos = {0, 0, -3}, size = {9, 9, 1}},
        {name = 'left', pos = {-2, 0, -8}, size = {1, 1, 1}}, {name = 'high', pos = {2, 2, -8}, size = {1, 1, 1}}})"}});
    const Sight sight({}, {320, 240});
    const auto name_at = [&](Vec3 point, bool unseen_too) {
        const Slot node = sight.pick(game.scene(), game.timeline->game().assets(),
                                     sight.project({point, point}).value()[0], 0, unseen_too);
        return node == no_slot ? "nothing" : name_of(game.scene(), node);
    };
    EXPECT_EQ(name_at({-2000, 0, -8000}, false), "left");
    EXPECT_EQ(name_at({2000, 2000, -8000}, false), "high");
    EXPECT_EQ(name_at({2000, -2000, -8000}, false), "nothing");
    EXPECT_EQ(name_at({2000, 2000, -8000}, true), "near");
}

TEST(Sight, PicksAModelByItsTrianglesAndNotByItsBox) {
    const Rewindable game(Files{{"scene", "return {{pos = {0, 0, -8}, size = {1, 1, 1}, model = 'sail'}}"},
                                {"models/sail.obj", "v -3 0 0\nv 3 0 0\nv 3 0 4\nf 1 2 3\nf 3 2 1\n"}});
    const Sight sight({}, {320, 240});
    int hits = 0;
    for (const Length x : {-2500, 2500}) {
        const Spot spot = sight.project({{{x, 2000, -8000}, {x, 2000, -8000}}}).value()[0];
        hits +=
            static_cast<int>(sight.pick(game.scene(), game.timeline->game().assets(), spot, 0, false) == 0);
    }
    EXPECT_EQ(hits, 1);
}

TEST(Sight, CutsAnEdgeToThePicture) {
    const Sight sight({}, {320, 240});
    const Stroke ends = sight.project({{{0, -1000, -50000}, {0, -1000, 50000}}}).value();
    EXPECT_NEAR(ends[0].y, 124, 1);
    EXPECT_NEAR(ends[1].y, 240, 0.01);
    EXPECT_FALSE(sight.project({{{0, 0, 1000}, {5000, 0, 9000}}}));
}

TEST(Edges, FollowATurnedWedge) {
    const Pose pose{{5000, 1000, 0}, eighth_turn};
    for (const Edge& edge : edges_of(make_solid(pose, {2000, 2000, 6000}, true))) {
        const Vec3 corner = to_local(pose, edge[1]);
        EXPECT_NEAR(std::abs(corner.x), 1000, 2);
        EXPECT_NEAR(std::abs(corner.z), 3000, 2);
        EXPECT_NEAR(corner.z > 0 ? -corner.y : std::abs(corner.y), 1000, 2);
    }
}

}  // namespace
}  // namespace ws::test
