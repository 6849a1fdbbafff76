#include "desktop/settings_file.hpp"

#include <fstream>

#include <gmock/gmock.h>

#include "support/problems.hpp"

namespace ws::test {
namespace {

using testing::HasSubstr;

struct PcSettings : testing::Test {
    void TearDown() override { std::filesystem::remove_all(folder); }

    Settings loaded() {
        SettingsFile file(path, problems);
        return load_settings(file, problems);
    }

    void turn_music_to(int level) {
        SettingsFile file(path, problems);
        Settings settings = load_settings(file, problems);
        settings.music = level;
        store_settings(file, settings, problems);
    }

    std::string text() const {
        std::ifstream file(path);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    std::string pattern = std::filesystem::temp_directory_path() / "ws64-settings-XXXXXX";
    std::filesystem::path folder = mkdtemp(pattern.data());
    std::filesystem::path path = folder / "settings.cdml";
    Problems problems;
};

TEST_F(PcSettings, AreWrittenOnlyOnceChangedAndThenFoundAgain) {
    path = folder / "new/settings.cdml";
    EXPECT_EQ(loaded().music, Settings{}.music);
    EXPECT_FALSE(std::filesystem::exists(path));
    turn_music_to(2);
    EXPECT_THAT(text(), HasSubstr("    music: 2\n"));
    EXPECT_EQ(loaded().music, 2);
    EXPECT_EQ(problems.text(), "");
}

TEST_F(PcSettings, OfFormat1StillOpen) {
    path = WS_SOURCE_DIR "/tests/samples/format-1.cdml";
    const Settings settings = loaded();
    EXPECT_EQ(settings.profile.name.view(), "Ann");
    EXPECT_EQ(settings.profile.outfit.coat, (Color{255, 146, 48}));
    EXPECT_EQ(std::pair(settings.music, settings.invert_y), std::pair(3, true));
}

TEST_F(PcSettings, ABadValueKeepsItsDefaultAndAnUnknownKeyIsKept) {
    std::ofstream(path) << "\xef\xbb\xbf{Sounds 4\r\n camera_speed: 300\r\n later: @@5s}";
    const Settings settings = loaded();
    EXPECT_EQ(std::pair(settings.sounds, settings.camera_speed), std::pair(4, Settings{}.camera_speed));
    EXPECT_THAT(problems.text(),
                HasSubstr("settings.cdml:2:16: 'camera_speed' is a whole number from 1 to 5"));
    turn_music_to(1);
    EXPECT_THAT(text(), HasSubstr("later: @@5s"));
}

TEST_F(PcSettings, AFileThatCannotBeReadIsLeftAlone) {
    std::ofstream(path) << "{name: 'Ann";
    turn_music_to(1);
    EXPECT_THAT(problems.text(), HasSubstr("settings.cdml:1:8: this string has no closing quote"));
    EXPECT_EQ(text(), "{name: 'Ann");
}

}  // namespace
}  // namespace ws::test
