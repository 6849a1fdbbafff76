#include <set>

#include "pack/experience.hpp"
#include "scratch_folder.hpp"

namespace ws::test {
namespace {

struct Repacking : ScratchFolder, Output {
    void print(std::string_view /*line*/) override {}
    void report(const Problem& problem) override { problems.report(problem); }

    /// Packs with what earlier packings left, which must change nothing.
    std::vector<Byte> repack() {
        const auto again = load_experience(root, memo, *this);
        const auto afresh = load_experience(root, *this);
        EXPECT_TRUE(again && afresh && again->bytes == afresh->bytes) << problems.text();
        return again ? again->bytes : std::vector<Byte>{};
    }
};

TEST_F(Repacking, GivesTheSameBytesAsAFreshPackingAfterEachChange) {
    const auto scene = [](const std::string& caster) {
        return "return {{pos = {0, -1, 0}, size = {20, 1, 20}}, {pos = {0, 2, 0}, size = {1, 1, 1}" + caster +
               "}}";
    };
    write("experience.lua",
          "return {id = 'a', title = 'A', version = 1, api = 1, start = 'main', obj_up = 'y'}");
    write("scenes/main.lua", scene(""));
    write_png("textures/wall.png");
    std::set<std::vector<Byte>> versions{repack(), repack()};
    const std::pair<std::string, std::string> changes[] = {
        {"models/roof.obj", "v 0 0 0\nv 0 0 2\nv 2 0 0\nv 0 1 0\nf 1 2 4\nf 2 3 4\nf 3 1 4\nf 1 3 2\n"},
        {"scenes/main.lua", scene(", model = 'roof'")},
        {"models/roof.obj", "v 0 0 0\nv 0 0 5\nv 5 0 0\nv 0 1 0\nf 1 2 4\nf 2 3 4\nf 3 1 4\nf 1 3 2\n"},
        {"scripts/shared/moves_every_id.lua", "return 1"},
        {"textures/wall.png", std::string(as_text(encode_png(std::array<std::uint32_t, 1>{0x00ff00}, 1, 1)))},
    };
    for (const auto& [place, text] : changes) {
        write(place, text);
        versions.insert(repack());
    }
    EXPECT_EQ(versions.size(), 1 + std::size(changes));
}

TEST(PackMemo, RepeatsProblemsAndForgetsWhatWasNotAskedFor) {
    PackMemo memo;
    Problems problems;
    int made = 0;
    const auto pack = [&](std::string_view input) {
        memo.start_packing();
        memo.recall(blake2s(as_bytes(input)), problems, [&](Reporter& reporter) {
            reporter.warning(ProblemId::over_budget, input, {++made});
            return std::vector<Byte>{};
        });
    };
    for (const char* input : {"a", "a", "b", "a"}) pack(input);
    EXPECT_EQ(problems.text(), "a: 1\na: 1\nb: 2\na: 3\n");
}

}  // namespace
}  // namespace ws::test
