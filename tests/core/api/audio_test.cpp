#include <gmock/gmock.h>

#include "pack/song_xm.hpp"
#include "pack/sound.hpp"
#include "support/play.hpp"

namespace ws::test {
namespace {

using testing::HasSubstr;

/// With the sound "beep" and the song "theme".
std::string log_of_client(const std::string& script) {
    const std::vector<Byte> beep = encode_wav(std::vector<std::int16_t>(800, 9000), 8000);
    const std::vector<Byte> theme = write_xm({.orders = {0}});
    return log_of({{"client", script},
                   {"sounds/beep.wav", std::string(as_text(beep))},
                   {"music/theme.xm", std::string(as_text(theme))}});
}

TEST(AudioApi, PlayGivesAVoiceThatCanBeStoppedTwice) {
    EXPECT_EQ(
        log_of_client(
            "local voice = audio.play('beep', {volume = 0.5, pitch = 2, pos = {1, 2, 3}, loop = true})\n"
            "voice:stop() voice:stop() print(typeof(voice), typeof(audio.play('ws/coin')))"),
        "voice\tvoice\n");
}

TEST(AudioApi, MusicTakesASongOrNil) {
    EXPECT_EQ(log_of_client("audio.music('theme') audio.music(nil) audio.music() print('done')"), "done\n");
}

TEST(AudioApi, AMistakeIsNamed) {
    for (const auto& [script, words] :
         {std::pair{"audio.play('bep')", "there is no sounds/bep.wav (did you mean 'beep'?)"},
          {"audio.play('ws/boing')", "no built-in sound 'ws/boing'"},
          {"audio.music('beep')", "there is no music/beep.xm"},
          {"audio.play('beep', {volum = 1})", "did you mean 'volume'"},
          {"audio.play('beep', {pitch = 0})", "'pitch' must be"},
          {"audio.play('beep', 1)", "'options' must be a table"}}) {
        EXPECT_THAT(log_of_client(script), HasSubstr(words));
    }
}

}  // namespace
}  // namespace ws::test
