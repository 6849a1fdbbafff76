// Fails every allocation in turn while a scene loads. All memory comes from one of two places: an arena,
// which is made shorter step by step, or Lua's allocator, which is made to refuse.

#include <gmock/gmock.h>

#include "core/session/data_reader.hpp"
#include "support/models.hpp"
#include "support/play.hpp"

namespace ws::test {
namespace {

constexpr Byte untouched = 0xa5;
constexpr std::size_t fence_bytes = 256;

struct Told final : Output {
    void print(std::string_view /*line*/) override {}
    void report(const Problem& problem) override { problems.report(problem); }
    Problems problems;
};

/// A block with a fence on each side.
class Fenced {
public:
    explicit Fenced(std::size_t bytes) : bytes_(bytes + 2 * fence_bytes, untouched) {}

    Block block() { return Block(bytes_).subspan(fence_bytes, bytes_.size() - 2 * fence_bytes); }
    bool is_intact() const {
        return std::count(bytes_.begin(), bytes_.begin() + fence_bytes, untouched) == fence_bytes &&
               std::count(bytes_.end() - fence_bytes, bytes_.end(), untouched) == fence_bytes;
    }

private:
    std::vector<Byte> bytes_;
};

/// Stands before a state's own allocator, and refuses the requests from `first` to `last`.
struct Refusals {
    static void* reallocate(void* machine, void* chunk, std::size_t old_bytes, std::size_t new_bytes) {
        const bool grows = new_bytes > (chunk != nullptr ? old_bytes : 0);
        if (grows) ++requests;
        if (grows && requests >= first && requests <= last) return nullptr;
        return own(machine, chunk, old_bytes, new_bytes);
    }

    static void install(lua_State* lua, int from, int to) {
        void* machine = nullptr;
        own = lua_getallocf(lua, &machine);
        lua_setallocf(lua, reallocate, machine);
        requests = 0;
        first = from;
        last = to;
    }

    static inline lua_Alloc own = nullptr;
    static inline int requests = 0;
    static inline int first = 0;
    static inline int last = 0;
};

class NoMemory : public testing::Test {
protected:
    struct Outcome {
        bool started = false;
        std::uint64_t hash = 0;
        int memory_kept = 0;  ///< By Lua, once it has collected.
        bool operator==(const Outcome&) const = default;
    };

    void SetUp() override {
        Files files = scene_with(
            R"({name = "group", tags = {"a", "b"}, data = {1, deep = {at = "home"}}, label = "Hello",
                {name = "door", size = {1, 2, 1}, model = "door", animation = "open", color = "#102030"}},
               {kind = "trigger", size = {2, 2, 2}})",
            R"(local door = scene:find("group/door")
               door.touched:connect(require "shared")
               door:tween({pos = vec(0, 1, 0)}, 9)
               scene:add{size = {1, 1, 1}, data = door.parent.data}
               scene:add_figure{name = "guide"}
               print(door, scene:tagged("a")[1].name)
               session.new_scene("cave")
               task.wait(1))");
        files["scenes/cave.lua"] = "return {{size = {1, 1, 1}}}";
        files["scripts/shared/shared.lua"] = "return function() end";
        files["models/door.glb"] =
            glb_of({{box_object("leaf", {}, {1, 2, 1}), box_object("col_leaf", {}, {1, 2, 1}, 0)},
                    {steady_animation("open", 0, 2, {0, 1, 0})}});
        loaded = load_files(files, told);
        ASSERT_TRUE(loaded) << told.problems.text();
    }

    /// Starts a session, always in the same block. With no refusals, it counts the requests.
    Outcome start(int first_refused = 0, int last_refused = 0) {
        told.problems = {};
        Arena arena(memory.block());
        Session session(loaded->experience, {}, told, arena);
        Vm& vm = *session.server().context().vm;
        Refusals::install(vm.state(), first_refused, last_refused);
        if (!session.start()) return {};
        EXPECT_TRUE(vm.guard([&] { vm.collect(); }));
        return {true, session.hash(), vm.memory_used()};
    }

    Told told;
    std::unique_ptr<LoadedExperience> loaded;
    Fenced memory{Session::block_bytes(1)};
};

TEST_F(NoMemory, OpeningInAnyArenaThatIsTooShortIsOneError) {
    const Memory scratch(DataReader::block_bytes());
    for (std::size_t bytes = 0; bytes <= Experience::most_memory; bytes += Arena::alignment) {
        told.problems = {};
        Fenced room(bytes);
        Arena arena(room.block());
        Experience experience;
        const bool opened =
            open_experience(experience, loaded->source, "game.ws64", arena, scratch.block(), told);
        ASSERT_TRUE(room.is_intact()) << bytes;
        if (opened) {
            EXPECT_EQ(experience.shapes[static_cast<int>(experience.package.find(EntryKind::model, "door"))]
                          ->shapes.size(),
                      1);
            return;
        }
        ASSERT_EQ(told.problems.all.size(), 1) << bytes;
        ASSERT_THAT(told.problems.text(), testing::StartsWith("game.ws64: there is no memory for ")) << bytes;
    }
    FAIL() << "it never opened";
}

TEST_F(NoMemory, LuaRunningOutAtAnyRequestIsOneErrorAndSpoilsNothing) {
    const Outcome usual = start();
    const int requests = Refusals::requests;
    ASSERT_TRUE(usual.started) << told.problems.text();
    ASSERT_GT(requests, 100);
    int stops = 0;
    for (int request = 1; request <= requests; ++request) {
        // The last few requests may be for room that Lua can do without.
        if (start(request, std::numeric_limits<int>::max()).started) continue;
        ASSERT_EQ(++stops, request);
        ASSERT_EQ(told.problems.all.size(), 1) << request << ": " << told.problems.text();
        ASSERT_TRUE(told.problems.has(ProblemId::memory_limit)) << request << ": " << told.problems.text();
    }
    EXPECT_GT(stops, requests - 10);
    EXPECT_TRUE(memory.is_intact());
    EXPECT_EQ(start(), usual);
}

/// Lua then collects all its garbage and asks again, so this also finds what is used without being held.
TEST_F(NoMemory, OneRefusalAtAnyRequestChangesNothingAndLeaksNothing) {
    const Outcome usual = start();
    const int requests = Refusals::requests;
    for (int request = 1; request <= requests; ++request) {
        const Outcome outcome = start(request, request);
        ASSERT_EQ(outcome.hash, usual.hash) << request << ": " << told.problems.text();
        ASSERT_EQ(outcome.memory_kept, usual.memory_kept) << request;
    }
    EXPECT_TRUE(memory.is_intact());
}

TEST_F(NoMemory, AMachineWithNoRoomForItsLibrariesSaysSo) {
    int limit = 4 * limits::kilobyte;
    for (;; limit += Heap::granule) {
        Fenced room(Vm::block_bytes(limit));
        Vm& vm = Vm::create(room.block(), limit, nullptr);
        ASSERT_TRUE(room.is_intact()) << limit;
        if (!vm.stopped()) break;
        ASSERT_EQ(vm.problem().id, ProblemId::memory_limit) << limit;
    }
    EXPECT_GT(limit, 5 * limits::kilobyte);
}

}  // namespace
}  // namespace ws::test
