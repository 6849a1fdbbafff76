#include "opened.hpp"
#include "pack/bake.hpp"
#include "support/scenes.hpp"

namespace ws::test {
namespace {

// Where the fields of the first part's first face are.
constexpr std::size_t face_number = 12 + 35;
constexpr std::size_t triangle_count = face_number + 2;
constexpr std::size_t first_piece = face_number + 10;

struct Light : testing::Test {
    Light() {
        const auto scene = make_scene();
        add_part(*scene, {{0, -500, 0}, {20000, 1000, 20000}});
        add_part(*scene, {{0, 2000, 0}, all_axes(unit)});
        blob = bake_light(*scene, {});
    }

    static std::vector<PackEntry> entries_with(std::vector<Byte> light) {
        return {text_entry(EntryKind::scene, "main"),
                text_entry(EntryKind::scene, "other"),
                {EntryKind::light, "main", std::move(light), std::vector<std::string>{"main"}}};
    }

    static testing::AssertionResult is_refused(std::vector<Byte> light) {
        Opened game(entries_with(std::move(light)));
        if (game.load()) return testing::AssertionFailure() << "it loaded";
        return reported(game.problems, ProblemId::damaged_package, {"scenes/main.lua", "baked light"});
    }

    std::vector<Byte> changed(std::size_t at, Byte value) const {
        std::vector<Byte> copy = blob;
        copy.at(at) = value;
        return copy;
    }

    std::vector<Byte> blob;
};

TEST_F(Light, BelongsToItsSceneAndCountsTowardItsPackedBudget) {
    Opened game(entries_with(blob));
    ASSERT_TRUE(game.load());
    EXPECT_EQ(game.assets.light().parts[1].placing.pose.pos, (Vec3{0, 2000, 0}));
    const int packed = game.assets.use().packed_bytes;
    ASSERT_TRUE(game.assets.load(game.package, game.package.find(EntryKind::scene, "other"), game.problems));
    EXPECT_TRUE(game.assets.light().parts.empty());
    EXPECT_EQ(packed - game.assets.use().packed_bytes, game.package.entries().back().stored_size);
}

TEST_F(Light, WithAnImpossibleFieldIsRefused) {
    EXPECT_TRUE(is_refused(changed(12, 1))) << "a part twice";
    EXPECT_TRUE(is_refused(changed(face_number, 7)));
    EXPECT_TRUE(is_refused(changed(triangle_count, 1)));
    EXPECT_TRUE(is_refused(changed(first_piece, 1))) << "a patch that it does not have";
    EXPECT_TRUE(is_refused(changed(first_piece + 1, 9))) << "too many corners";
    EXPECT_TRUE(is_refused(changed(first_piece + 3, 0x7f))) << "a corner far outside";
    EXPECT_TRUE(is_refused(std::vector<Byte>(largest_light + 1)));
}

TEST_F(Light, ThatIsCutShortWithinAPartIsRefused) {
    const auto second_part = std::ssize(blob) - 35;
    for (std::ptrdiff_t size = 0; size < std::ssize(blob); ++size) {
        if (size == 12 || size == second_part) continue;
        EXPECT_TRUE(is_refused({blob.begin(), blob.begin() + size})) << size;
    }
}

}  // namespace
}  // namespace ws::test
