#include <gtest/gtest.h>

#include "support/play.hpp"

namespace ws::test {
namespace {

constexpr const char* roof = "{name = 'roof', pos = {0, 4, -3}, size = {2, 1, 2}},";

/// The triangles of the floor, which is the only thing whose centre is below zero.
std::size_t floor_triangles(const std::string& nodes, const std::string& script) {
    Play play(scene_with(nodes, script));
    EXPECT_EQ(play.tick(2).log(), "");
    for (const DrawItem& item : play.game->draw({320, 240}, whole).items) {
        if (item.transform.origin.y < 0) return item.mesh.triangles.size();
    }
    return 0;
}

TEST(BakedShadows, AreShownUnlessTheFirstTickChangedTheirCaster) {
    const std::size_t uncut = floor_triangles("", "");
    EXPECT_GT(floor_triangles(roof, ""), uncut);
    for (const char* change : {".pos = vec(0, 5, -3)", ".visible = false", ".shadow = false", ":destroy()"})
        EXPECT_EQ(floor_triangles(roof, std::string("scene:find('roof')") + change), uncut) << change;
}

TEST(BakedShadows, FallTheSameWayWhetherTheSunPointsDownOrUp) {
    const auto floor_of = [](const std::string& sun) {
        Play play(Files{{"scene", "return {sun = " + sun + ", " + floor_node + roof + "}"}});
        std::vector<std::array<int, 3>> corners;
        for (const DrawItem& item : play.tick().game->draw({}, whole).items) {
            if (item.transform.origin.y >= 0) continue;
            for (const Vertex& corner : item.mesh.vertices)
                corners.push_back({corner.x, corner.z, corner.color.r});
        }
        return corners;
    };
    EXPECT_EQ(floor_of("{1, 2, 1}"), floor_of("{-1, -2, -1}"));
    EXPECT_NE(floor_of("{1, 2, 1}"), floor_of("{1, -2, 1}"));
}

TEST(BakedShadows, AreOffByDefaultUnderWhatIsTaggedOrMoving) {
    const char* nodes = R"(
        {name = 'tagged', tags = {'a'}, {name = 'plain'}, {name = 'asked', shadow = true}},
        {name = 'spinning', spin = 10, {name = 'plain'}},
        {name = 'refused', shadow = false, {name = 'plain'}})";
    const char* script = R"(
        for _, path in ipairs{'floor', 'tagged/plain', 'tagged/asked', 'spinning/plain', 'refused/plain'} do
            print(scene:find(path).shadow)
        end
        local refused = scene:find('refused')
        print(refused:clone().shadow)
        refused.shadow = nil
        print(refused.shadow))";
    EXPECT_EQ(log_of(scene_with(nodes, script)), "true\nfalse\ntrue\nfalse\nfalse\nfalse\ntrue\n");
}

TEST(BakedShadows, OfALatticeOverManyFloorsPackToTheSameBytesEachTime) {
    const Files files{{"scene", R"(
        local scene = {sun = {0.01, -1, 0.02}}
        for i = 1, 128 do scene[i] = {pos = {0, -i, 0}, size = {100, 0.1, 100}, shadow = false} end
        for i = 1, 64 do
            scene[#scene + 1] = {pos = {i - 32, 20, 0}, size = {0.3, 0.3, 70}}
            scene[#scene + 1] = {pos = {0, 21, i - 32}, size = {70, 0.3, 0.3}}
        end
        return scene)"}};
    const Play first(files);
    const Play second(files);
    ASSERT_TRUE(first.running && second.running) << first.log();
    const Package& package = first.experience().package;
    EXPECT_NE(package.find(EntryKind::light, "start"), EntryId::none);
    EXPECT_EQ(package.header().content_hash, second.experience().package.header().content_hash);
}

}  // namespace
}  // namespace ws::test
