// Mixes eight voices that never rest, on our player and on libopenmpt, at the same rate and interpolation.

#include <cstdio>
#include <ctime>

#include "pack/song.hpp"
#include "pack/song_xm.hpp"
#include "support/listening.hpp"
#include "support/problems.hpp"

namespace ws {
namespace {

/// A chord over three octaves, struck twice a second, of a looped sample that is this long.
Xm eight_voices(std::size_t frames) {
    XmSample sample{.is_16_bit = true, .loop = XmSample::Loop::forward, .loop_length = frames};
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const double phase = 2 * std::numbers::pi * static_cast<double>(frame) / 32;
        sample.frames.push_back(
            static_cast<std::int16_t>(16000 * std::sin(phase) + 8000 * std::sin(3.01 * phase)));
    }
    XmPattern pattern(usual_rows);
    for (int row = 0; row < usual_rows; row += 4) {
        for (int channel = 0; channel < usual_voices; ++channel)
            pattern[row][channel] = {static_cast<Byte>(37 + 5 * channel), 1};
    }
    return {.channels = usual_voices,
            .orders = {0},
            .patterns = {pattern},
            .instruments = {{.samples = {sample}}}};
}

template <typename Work>
void time_a_second(double& least, Work mix_a_tick) {
    const std::clock_t start = std::clock();
    for (Tick tick = 0; tick < ticks_per_second; ++tick) mix_a_tick();
    least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

bool race(const char* name, std::size_t frames) {
    const std::vector<Byte> xm = write_xm(eight_voices(frames));
    test::Problems problems;
    const std::vector<Byte> song = import_song(xm, name, problems).value_or(std::vector<Byte>{});
    const auto audio = std::make_unique<Audio>();
    audio->play_song(song);
    test::Reference reference(xm);
    reference.module.set_repeat_count(-1);

    test::Levels stereo(std::size_t{2} * frames_per_tick);
    double ours = INFINITY;
    double theirs = INFINITY;
    for (int round = 0; round < 200; ++round) {
        time_a_second(ours, [&] { audio->mix(stereo); });
        time_a_second(theirs, [&] {
            reference.module.read_interleaved_stereo(mix_rate, frames_per_tick, stereo.data());
        });
    }
    std::printf("  %-28s %6.3f ms %9.3f ms %6.2f x  (target: at least 1)\n", name, ours, theirs,
                theirs / ours);
    return audio->progress().notes > 0 && ours <= theirs;
}

}  // namespace
}  // namespace ws

int main() {
    std::printf("A second of 8 voices at %d Hz, linear interpolation, least CPU time of 200\n", ws::mix_rate);
    std::printf("  %-28s %9s %12s %8s\n", "", "ours", "libopenmpt", "speed");
    const bool waves = ws::race("short waves (PCM)", 64);
    const bool recordings = ws::race("recordings (ours as ADPCM)", 16384);
    return waves && recordings ? EXIT_SUCCESS : EXIT_FAILURE;
}
