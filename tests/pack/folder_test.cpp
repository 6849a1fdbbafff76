#include <sys/stat.h>

#include "scratch_folder.hpp"

namespace ws::test {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

struct Folder : ScratchFolder {
    Names listed() {
        Names names;
        const std::vector<FolderFile> files = list_folder(root, problems).value();
        for (const FolderFile& file : files) names.emplace_back(path_of(file.kind, file.name).view());
        return names;
    }
};

TEST_F(Folder, ListsEachKindByNameWhateverTheCaseOfItsExtension) {
    for (const char* place : {"textures/höhle wand.PNG", "models/props/barrel.v2.Obj",
                              "models/props/barrel.mtl", "scripts/shared/b.lua", "scripts/shared/a.LUA",
                              "scripts/client/main.lua", "scripts/server/main.lua", "ui/hud.lua"}) {
        write(place);
    }
    EXPECT_EQ(listed(), (Names{"experience.lua", "scenes/main.lua", "ui/hud.lua", "scripts/server/main.lua",
                               "scripts/client/main.lua", "scripts/shared/a.lua", "scripts/shared/b.lua",
                               "models/props/barrel.v2.obj", "textures/höhle wand.png"}));
    EXPECT_EQ(problems.text(), "");
}

TEST_F(Folder, IgnoresClutterSilently) {
    for (const char* place :
         {".git/HEAD", ".DS_Store", "textures/._crate.png", "README.md", "models/crate.blend",
          "models/crate.blend1", "scripts/server/main.lua~", "scripts/server/#main.lua#",
          "scripts/server/.main.lua.swp", "scenes/main.lua.bak", "scenes/.old/main.lua", "tests/finish.lua",
          "textures/Thumbs.db", "__MACOSX/scenes/main.lua"}) {
        write(place);
    }
    EXPECT_EQ(listed(), (Names{"experience.lua", "scenes/main.lua"}));
    EXPECT_EQ(problems.text(), "");
}

TEST_F(Folder, WarnsOfFilesThatWereMeantToCount) {
    for (const auto& [place, advice] : {std::pair{"scripts/main.lua", "scripts/server/"},
                                        {"scripts/sever/main.lua", "scripts/server/"},
                                        {"main.lua", "scripts/server/"},
                                        {"Textures/a.png", "to 'textures'"},
                                        {"model/a.obj", "to 'models'"},
                                        {"models/a.fbx", "OBJ"}}) {
        write(place);
        EXPECT_EQ(listed().size(), 2U);
        EXPECT_TRUE(reported(problems, ProblemId::bad_file_name, {place, "is left out", advice}));
    }
}

TEST_F(Folder, RefusesNamesThatDifferOnlyInCase) {
    for (const char* place : {"textures/A.png", "textures/a.png", "scenes/main.LUA"}) write(place);
    EXPECT_TRUE(is_refused(ProblemId::name_clash, {"textures/a.png: differs from textures/A.png"}));
    EXPECT_TRUE(reported(problems, ProblemId::name_clash, {"scenes/main.lua: differs from scenes/main.LUA"}));
}

TEST_F(Folder, RefusesEveryNameThatAPackageCannotHold) {
    write("scenes/" + std::string(limits::name_bytes, 'n') + ".lua");
    ASSERT_TRUE(packs());
    write("scenes/" + std::string(limits::name_bytes + 1, 'n') + ".lua");
    write("scenes/caf\xe9.lua");
    write_png("textures/ws/coin.png");
    EXPECT_TRUE(is_refused(ProblemId::bad_file_name, {"64 bytes", "63"}));
    EXPECT_TRUE(reported(problems, ProblemId::bad_file_name, {"UTF-8"}));
    EXPECT_TRUE(reported(problems, ProblemId::bad_file_name, {"textures/ws/coin.png", "engine's own"}));
}

TEST_F(Folder, NeedsAManifest) {
    fs::rename(root / "experience.lua", root / "Experience.lua");
    EXPECT_TRUE(is_refused(ProblemId::missing_file, {"experience.lua: is missing", "'Experience.lua'"}));
}

TEST_F(Folder, MustExist) {
    EXPECT_FALSE(list_folder(root / "absent", problems));
    EXPECT_TRUE(reported(problems, ProblemId::unreadable_file, {"absent"}));
    EXPECT_EQ(problems.all.size(), 1U);
}

TEST_F(Folder, FollowsLinksButNotRoundALoop) {
    write("elsewhere/hud.lua");
    fs::create_directory_symlink("elsewhere", root / "ui");
    EXPECT_EQ(listed().back(), "ui/hud.lua");
    fs::create_directory_symlink("..", root / "scenes/again");
    EXPECT_TRUE(is_refused(ProblemId::bad_file_name, {"scenes/again: is a link"}));
}

TEST_F(Folder, RefusesTooManyFiles) {
    for (int number = 2; number < limits::entries; ++number) write("ui/" + std::to_string(number) + ".lua");
    ASSERT_TRUE(packs());
    write("ui/last.lua");
    EXPECT_TRUE(is_refused(ProblemId::over_budget, {"1025 files", "1024"}));
}

TEST_F(Folder, CopiesLogicByteForByte) {
    const std::string text = "\xef\xbb\xbfreturn {\r\n}\r\n";
    write("scenes/main.lua", text);
    ASSERT_TRUE(packs());
    EXPECT_EQ(game->text(EntryKind::scene, "main"), text);
}

TEST_F(Folder, ReportsEveryFileThatCannotBeImported) {
    write("scenes/huge.lua", std::string(limits::logic_file_bytes + 1, ' '));
    ASSERT_EQ(mkfifo((root / "scenes/pipe.lua").c_str(), 0600), 0);
    fs::create_symlink("gone", root / "scenes/dangling.lua");
    write("textures/a.png", "GIF89a");
    write("models/b.obj", "");
    EXPECT_FALSE(packs());
    Names places;
    for (const Problem& problem : problems.all) places.emplace_back(problem.place.view());
    EXPECT_EQ(places, (Names{"scenes/dangling.lua", "scenes/huge.lua", "scenes/pipe.lua", "models/b.obj",
                             "textures/a.png"}));
}

}  // namespace
}  // namespace ws::test
