// The files are real and the clock is not, so nothing here waits or depends on the machine's speed.

#include "pack/watcher.hpp"

#include "scratch_folder.hpp"

namespace ws::test {
namespace {

namespace fs = std::filesystem;

struct Watcher : ScratchFolder {
    FolderWatcher watcher{root};
    FolderWatcher::Clock::time_point now;
    fs::path scene = root / "scenes/main.lua";

    /// How many saves it announces in this many frames at 60 a second.
    int saves_in(int frames) {
        int saves = 0;
        for (int frame = 0; frame < frames; ++frame) {
            now += std::chrono::microseconds(16667);
            saves += static_cast<int>(watcher.changed(now));
        }
        return saves;
    }

    bool announces_once_and_promptly() { return saves_in(2) == 1 && saves_in(100) == 0; }
};

TEST_F(Watcher, AnnouncesEachSaveInPlace) {
    EXPECT_TRUE(watcher.watching());
    EXPECT_EQ(saves_in(100), 0);
    for (const char* place : {"scenes/main.lua", "scenes/main.lua", "experience.lua", "models/a.mtl"}) {
        write(place);
        EXPECT_TRUE(announces_once_and_promptly()) << place;
    }
}

TEST_F(Watcher, WaitsForASlowWriterToFinish) {
    std::ofstream file(scene);
    EXPECT_EQ(saves_in(20), 0);
    file << "return" << std::flush;
    EXPECT_EQ(saves_in(20), 0);
    file << " {}";
    file.close();
    EXPECT_TRUE(announces_once_and_promptly());
}

TEST_F(Watcher, WaitsForATruncatedFileToBeWritten) {
    write("scenes/main.lua", "");
    EXPECT_EQ(saves_in(5), 0);
    write("scenes/main.lua");
    EXPECT_TRUE(announces_once_and_promptly());
}

TEST_F(Watcher, AnnouncesASaveByRenameOnce) {
    write("scenes/main.lua.tmp");
    EXPECT_EQ(saves_in(5), 0);
    fs::rename(root / "scenes/main.lua.tmp", scene);
    EXPECT_TRUE(announces_once_and_promptly());
}

TEST_F(Watcher, WaitsForAFileThatWasMovedToItsBackup) {
    fs::rename(scene, root / "scenes/main.lua~");
    EXPECT_EQ(saves_in(5), 0);
    write("scenes/main.lua");
    EXPECT_EQ(saves_in(2), 1);
    fs::remove(root / "scenes/main.lua~");
    EXPECT_EQ(saves_in(100), 0);
}

TEST_F(Watcher, AnnouncesARemovalAndAFileThatStaysOpenInTheEnd) {
    fs::remove(scene);
    EXPECT_EQ(saves_in(100), 1);
    std::ofstream file(scene);
    file << "return {}" << std::flush;
    EXPECT_EQ(saves_in(100), 1);
}

TEST_F(Watcher, IgnoresWhatThePackageDoesNotHoldAndReading) {
    for (const char* place : {"README.md", ".git/index", "scenes/main.lua~", "scenes/.#main.lua",
                              "scenes/4913", "tests/finish.lua", "models/crate.blend", "game.ws64"}) {
        write(place);
    }
    ASSERT_TRUE(packs());
    EXPECT_EQ(saves_in(100), 0);
}

TEST_F(Watcher, FollowsFoldersAsTheyComeMoveAndGo) {
    write("scripts/server/deep/a.lua");
    EXPECT_TRUE(announces_once_and_promptly());
    write("scripts/server/deep/a.lua");
    EXPECT_TRUE(announces_once_and_promptly());
    fs::rename(root / "scripts/server", root / "scripts/client");
    EXPECT_TRUE(announces_once_and_promptly());
    fs::rename(root / "scripts", root / "attic");
    EXPECT_TRUE(announces_once_and_promptly());
    write("attic/client/deep/a.lua");
    EXPECT_EQ(saves_in(100), 0);
}

TEST_F(Watcher, SeesThroughALink) {
    write("elsewhere/hud.lua");
    fs::create_symlink("../elsewhere/hud.lua", root / "scenes/hud.lua");
    EXPECT_TRUE(announces_once_and_promptly());
    write("elsewhere/hud.lua");
    EXPECT_TRUE(announces_once_and_promptly());
}

TEST_F(Watcher, SurvivesTheWholeFolderBeingReplaced) {
    fs::remove_all(root);
    EXPECT_EQ(saves_in(100), 1);
    write("experience.lua");
    EXPECT_EQ(saves_in(100), 1);
    write("experience.lua");
    EXPECT_TRUE(announces_once_and_promptly());
}

}  // namespace
}  // namespace ws::test
