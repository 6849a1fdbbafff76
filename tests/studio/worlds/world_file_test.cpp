#include "studio/worlds/world_file.hpp"

#include <atomic>
#include <csignal>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "pack/files.hpp"
#include "pack/scratch_folder.hpp"

namespace ws::worlds {
namespace {

namespace fs = std::filesystem;
using test::reported;

int edits_in(ydoc::Document& world) {
    return static_cast<int>(world.map("log").get("count").number());
}

void edit(ydoc::Document& world) {
    const int count = edits_in(world) + 1;
    world.transact([&] {
        world.map("log").set("count", count);
        world.map("cells").set(std::to_string(count), "core:blocks/stone/block");
    });
}

/// Writes past this size fail, as on a full disk.
struct FullDisk {
    explicit FullDisk(std::size_t size) {
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit lower{size, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lower);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::ignore = std::signal(SIGXFSZ, handler);
    }

    rlimit usual{};
    void (*handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

struct WorldFiles : test::ScratchFolder {
    /// Gives the file's size at the start, and after each edit.
    std::vector<std::size_t> make(int edits) {
        const auto file = WorldFile::create(path, {}, problems);
        std::vector<std::size_t> sizes{file_size(path)};
        for (; edits > 0; --edits) {
            edit(file->document());
            sizes.push_back(file_size(path));
        }
        return sizes;
    }

    std::string bytes_in(const fs::path& file) {
        return std::string(as_text(*read_file(file, 1 << 20, problems)));
    }

    /// Or -1 if it does not open.
    int edits_on_reopening() {
        const auto file = WorldFile::open(path, problems);
        return file ? edits_in(file->document()) : -1;
    }

    fs::path path = root / "my world";
};

TEST_F(WorldFiles, ReopenWithEveryEdit) {
    make(5);
    EXPECT_EQ(edits_on_reopening(), 5);
    EXPECT_EQ(problems.text(), "");
}

TEST_F(WorldFiles, OpenTheSampleOfFormatOne) {
    auto world = read_world(WS_SOURCE_DIR "/tests/samples/format-1.world", problems);
    ASSERT_TRUE(world) << problems.text();
    EXPECT_EQ(read_info(*world).name, "sample");
    EXPECT_EQ(read_rooms(*world).at(0).name, "main");
    EXPECT_EQ(world->map(blocks_root("r1")).get("0,-1,0").text(), "core:blocks/bedrock");
    EXPECT_EQ(read_entities(*world, "r1").at(0).inventory.at("core:items/coin"), 3);
}

TEST_F(WorldFiles, DropATailThatIsCutAtAnyByte) {
    const auto sizes = make(2);
    const std::string whole = bytes_in(path);
    for (std::size_t size = sizes[1]; size < sizes[2]; ++size) {
        write("my world", whole.substr(0, size));
        ASSERT_EQ(edits_on_reopening(), 1) << size;
    }
    write("my world", whole + std::string(4096, '\0'));
    edit(WorldFile::open(path, problems)->document());
    EXPECT_EQ(edits_on_reopening(), 3);
    EXPECT_EQ(problems.text(), "");
}

TEST_F(WorldFiles, KeepACopyWhenAnyByteInTheMiddleIsDamaged) {
    const auto sizes = make(3);
    const std::string whole = bytes_in(path);
    for (std::size_t place = sizes[1]; place < sizes[2]; ++place) {
        std::string damaged = whole;
        damaged[place] ^= 0x40;
        write("my world", damaged);
        problems.all.clear();
        ASSERT_EQ(edits_on_reopening(), 1) << place;
        const std::size_t number = place - sizes[1] + 1;
        const std::string copy = "my world.damaged" + (number > 1 ? std::to_string(number) : "");
        ASSERT_TRUE(reported(problems, ProblemId::unreadable_file, {"is damaged at byte", copy}));
        ASSERT_EQ(bytes_in(root / copy), damaged);
    }
}

TEST_F(WorldFiles, LeaveAloneWhatTheyCannotRead) {
    make(0);
    std::string damaged = bytes_in(path);
    damaged.back() ^= 1;
    const std::tuple<std::string, ProblemId, const char*> cases[] = {
        {"", ProblemId::unreadable_file, "is not a world"},
        {damaged, ProblemId::unreadable_file, "is damaged from its start"},
        {std::string("WSWD\2\0later", 11), ProblemId::update_required, "update required"}};
    for (const auto& [bytes, id, words] : cases) {
        write("my world", bytes);
        EXPECT_EQ(edits_on_reopening(), -1);
        EXPECT_TRUE(reported(problems, id, {"my world", words}));
        EXPECT_EQ(bytes_in(path), bytes);
    }
}

TEST_F(WorldFiles, RefuseANewerSchema) {
    write_info(WorldFile::create(path, {}, problems)->document(), {.format = world_format + 1});
    EXPECT_EQ(edits_on_reopening(), -1);
    EXPECT_TRUE(reported(problems, ProblemId::update_required, {"update required"}));
}

TEST_F(WorldFiles, AreForOneProgramAtATimeEvenAfterCompaction) {
    auto file = WorldFile::create(path, {}, problems);
    edit(file->document());
    ASSERT_TRUE(file->compact());
    EXPECT_EQ(edits_on_reopening(), -1);
    EXPECT_FALSE(WorldFile::remove(path, problems));
    EXPECT_TRUE(reported(problems, ProblemId::unwritable_file, {"open in another program"}));
    auto copy = read_world(path, problems);
    EXPECT_EQ(edits_in(copy.value()), 1);
    file.reset();
    EXPECT_EQ(edits_on_reopening(), 1);
}

TEST_F(WorldFiles, AreNeverCreatedOverAnother) {
    make(1);
    EXPECT_EQ(WorldFile::create(path, {}, problems), nullptr);
    EXPECT_TRUE(problems.has(ProblemId::name_clash));
    EXPECT_EQ(edits_on_reopening(), 1);
}

TEST_F(WorldFiles, DoNotInheritWhereAnEarlierOneWasShared) {
    make(0);
    write("my world.share");
    EXPECT_TRUE(WorldFile::remove(path, problems));
    EXPECT_FALSE(exists(path) || exists(share_file_of(path)));
    write("my world.share");
    make(0);
    EXPECT_FALSE(exists(share_file_of(path)));
}

TEST_F(WorldFiles, CompactAsTheyGrowAndKeepWhatIsPending) {
    ydoc::Document peer;
    edit(peer);
    const ydoc::Bytes early = peer.encode();
    const ydoc::Bytes known = peer.state_vector();
    edit(peer);
    auto file = WorldFile::create(path, {}, problems);
    file->document().apply(peer.encode_since(known));
    for (int round = 0; round < 300; ++round) {
        file->document().map("notes").set("long", std::string(1000, 'x'));
        file->poll();
    }
    EXPECT_LT(file_size(path), 70'000);
    file.reset();
    file = WorldFile::open(path, problems);
    EXPECT_TRUE(file->document().has_pending());
    file->document().apply(early);
    EXPECT_EQ(edits_in(file->document()), 2);
}

TEST_F(WorldFiles, ReportAFullDiskAndCatchUpOnceThereIsRoom) {
    const auto sizes = make(20);
    auto file = WorldFile::open(path, problems);
    {
        const FullDisk full(sizes.back() + 20);
        for (int count = 0; count < 3; ++count) edit(file->document());
        EXPECT_FALSE(file->flush());
    }
    EXPECT_EQ(problems.all.size(), 1);
    EXPECT_TRUE(reported(problems, ProblemId::unwritable_file, {"my world", "cannot be written"}));
    {
        const FullDisk full(50);
        EXPECT_FALSE(file->compact());
    }
    auto copy = read_world(path, problems);
    EXPECT_EQ(edits_in(copy.value()), 20);
    file.reset();
    EXPECT_EQ(edits_on_reopening(), 23);
}

[[noreturn]] void edit_until_killed(const fs::path& path, std::atomic<int>& finished) {
    test::Problems problems;
    const auto file = WorldFile::open(path, problems);
    while (file && problems.all.empty()) {
        edit(file->document());
        finished = edits_in(file->document());
        file->poll();
        if (finished % 100 == 0) file->compact();
    }
    _exit(1);
}

TEST_F(WorldFiles, LoseNoFinishedEditWhenKilledAtRandom) {
    void* shared = mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    std::atomic<int>& finished = *std::construct_at(static_cast<std::atomic<int>*>(shared));
    std::mt19937 random(7);
    for (int round = 0; round < 200; ++round) {
        if (round % 20 == 0) {  // So that opening it stays quick.
            path = root / std::to_string(round);
            make(0);
            finished = 0;
        }
        const int awaited = finished + static_cast<int>(random() % 4) * 40;
        const pid_t child = fork();
        if (child == 0) edit_until_killed(path, finished);
        ASSERT_GT(child, 0);
        int status = 0;
        while (finished < awaited) {
            ASSERT_EQ(waitpid(child, &status, WNOHANG), 0) << "it failed by itself";
            usleep(50);
        }
        usleep(static_cast<useconds_t>(random() % 2000));
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));

        const auto file = WorldFile::open(path, problems);
        ASSERT_EQ(problems.text(), "") << round;
        ASSERT_GE(edits_in(file->document()), finished) << round;
        ASSERT_EQ(file->document().map("cells").size(), edits_in(file->document())) << round;
    }
    munmap(shared, sizeof(int));
}

}  // namespace
}  // namespace ws::worlds
