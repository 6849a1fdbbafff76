#pragma once
// Tiny songs, and ways to hear them.

#include <gtest/gtest.h>

#include "pack/song.hpp"
#include "pack/song_xm.hpp"
#include "support/listening.hpp"
#include "support/problems.hpp"

namespace ws::test {

inline constexpr Byte c4 = 49;
inline constexpr int song_tick_frames = mix_rate / 50;  ///< At the usual tempo.

inline Levels sine_wave(std::size_t count, double period, double height = 16000) {
    Levels levels(count);
    for (std::size_t frame = 0; frame < count; ++frame) {
        levels[frame] = static_cast<std::int16_t>(
            height * std::sin(2 * std::numbers::pi * static_cast<double>(frame) / period));
    }
    return levels;
}

inline XmSample looped_sine(std::size_t count = 32) {
    return {.frames = sine_wave(count, 32),
            .is_16_bit = true,
            .loop = XmSample::Loop::forward,
            .loop_length = count};
}

/// A cell with an effect as a tracker shows it, such as "A04".
inline Cell effect(const std::string& text, Cell cell = {}) {
    cell.effect = static_cast<Byte>(std::stoi(text.substr(0, 1), nullptr, 36));
    cell.parameter = static_cast<Byte>(std::stoi(text.substr(1), nullptr, 16));
    return cell;
}

inline XmPattern column(const std::vector<Cell>& cells) {
    XmPattern pattern;
    for (const Cell& cell : cells) pattern.push_back({cell});
    return pattern;
}

/// One channel, one instrument, and four ticks to a row.
inline Xm tune(const std::vector<Cell>& cells, const XmSample& sample = looped_sine()) {
    return {.speed = 4, .orders = {0}, .patterns = {column(cells)}, .instruments = {{.samples = {sample}}}};
}

inline std::vector<Byte> imported(const Xm& xm) {
    Problems problems;
    auto song = import_song(write_xm(xm), "music/tune.xm", problems);
    EXPECT_TRUE(song) << problems.text();
    return song.value_or(std::vector<Byte>{});
}

/// The first channel's command on each tick, until the song repeats.
inline std::vector<VoiceCommand> commands_of(const Xm& xm) {
    const std::vector<Byte> blob = imported(xm);
    const std::optional<Song> song = read_song(blob);
    if (!song) return {};
    const auto sequencer = std::make_unique<Sequencer>();
    sequencer->start(*song);
    std::vector<VoiceCommand> commands;
    while (!sequencer->has_repeated()) {
        sequencer->tick(*song);
        commands.push_back(sequencer->command(0));
    }
    return commands;
}

inline Levels listen(Audio& audio, int frames) {
    Levels levels(std::size_t{2} * frames);
    audio.mix(levels);
    return levels;
}

inline constexpr int left = 0;
inline constexpr int right = 1;

inline int peak(const Levels& levels, int side = left) {
    int highest = 0;
    for (std::size_t at = side; at < levels.size(); at += 2)
        highest = std::max(highest, std::abs(levels[at]));
    return highest;
}

/// The largest step between two frames: a click is a large one.
inline int steepest(const Levels& levels) {
    int step = 0;
    for (std::size_t at = 2; at < levels.size(); ++at)
        step = std::max(step, std::abs(levels[at] - levels[at - 2]));
    return step;
}

inline double hertz(const Levels& levels) {
    int rises = 0;
    for (std::size_t at = 2; at < levels.size(); at += 2)
        rises += static_cast<int>(levels[at - 2] < 0 && levels[at] >= 0);
    return 2.0 * rises * mix_rate / static_cast<double>(levels.size());
}

}  // namespace ws::test
