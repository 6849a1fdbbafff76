#include "pack/files.hpp"

#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>

#include "scratch_folder.hpp"

namespace ws::test {
namespace {

namespace fs = std::filesystem;

struct Files : ScratchFolder {
    std::string contents(const std::string& place) {
        return std::string(as_text(read_file(root / place, 100, problems).value()));
    }
    auto count() const { return std::distance(fs::directory_iterator(root), {}); }
};

TEST_F(Files, AreReplacedWholeWithNothingLeftBeside) {
    ASSERT_TRUE(write_file(root / "experience.lua", as_bytes("new"), problems));
    EXPECT_EQ(contents("experience.lua"), "new");
    EXPECT_EQ(count(), 2);
}

TEST_F(Files, AreWrittenThroughALink) {
    fs::create_symlink("experience.lua", root / "link");
    ASSERT_TRUE(write_file(root / "link", as_bytes("new"), problems));
    EXPECT_EQ(contents("experience.lua"), "new");
}

TEST_F(Files, StayAsTheyWereWhenWritingFailsHalfWay) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{4, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const bool written = write_file(root / "experience.lua", as_bytes("more than four bytes"), problems);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_FALSE(written);
    EXPECT_TRUE(reported(problems, ProblemId::unwritable_file, {"experience.lua"}));
    EXPECT_EQ(contents("experience.lua"), "return {}");
    EXPECT_EQ(count(), 2);
}

TEST_F(Files, AreNotWrittenOverAFolderOrAPipeOrIntoNowhere) {
    ASSERT_EQ(mkfifo((root / "pipe").c_str(), 0600), 0);
    for (const char* place : {"scenes", "pipe", "absent/game.ws64"}) {
        EXPECT_FALSE(write_file(root / place, as_bytes("x"), problems));
        EXPECT_TRUE(reported(problems, ProblemId::unwritable_file, {place}));
    }
    EXPECT_EQ(count(), 3);
}

TEST_F(Files, AreReadOnlyIfRegularAndSmallEnough) {
    ASSERT_EQ(mkfifo((root / "pipe").c_str(), 0600), 0);
    write("large", std::string(2049, 'x'));
    for (const char* place : {"pipe", "scenes", "absent", "large"})
        EXPECT_FALSE(read_file(root / place, 2048, problems, place));
    EXPECT_EQ(problems.text(),
              "pipe: is a pipe or a device, not a file\n"
              "scenes: is a folder, not a file\n"
              "absent: there is no such file\n"
              "large: is 3 KB, and the limit is 2 KB\n");
}

}  // namespace
}  // namespace ws::test
