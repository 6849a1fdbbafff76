// Songs: an XM file that is imported and played, and a song's blob as a package could hold it.

#include "pack/song.hpp"

#include "core/audio/audio.hpp"
#include "fuzz/fuzzer.hpp"
#include "pack/song_xm.hpp"

namespace ws::fuzz {
namespace {

/// Holds each command to what a console's hardware is promised. With no mixing, a song plays much further.
class StrictVoices final : public Voices {
public:
    void start(int voice, const Sample& /*sample*/, int offset, Tone tone) override {
        require(offset >= 0 && offset % frames_per_checkpoint == 0, "a voice starts at a checkpoint");
        playing_.at(voice) = true;
        tune(voice, tone);
    }
    void tune(int /*voice*/, Tone tone) override {
        require(tone.rate >= 0 && tone.rate <= Tone::fastest && tone.volume >= 0 && tone.volume <= whole &&
                    tone.pan >= 0 && tone.pan <= Tone::right,
                "a tone is in range");
    }
    void stop(int voice) override { playing_.at(voice) = false; }
    void move(int /*voice*/, const Sample& /*sample*/) override {}
    bool is_playing(int voice) const override { return playing_.at(voice); }

private:
    std::array<bool, usual_voices> playing_{};
};

void play(Bytes song) {
    StrictVoices voices;
    Audio driven(nullptr, usual_voices, &voices);
    driven.play_song(song);
    for (int call = 0; call < 150; ++call) require(driven.advance() > 0, "time passes");

    Audio mixed;
    mixed.play_song(song);
    std::array<std::int16_t, frames_per_tick / 2> frames{};
    mixed.mix(frames);
}

/// Importing plays a song through, for up to ten minutes. Longer ones are only read, or come as blobs.
bool is_short(Bytes file, Reporter& reporter) {
    const std::optional<Xm> xm = read_xm(file, "music/song.xm", reporter);
    if (!xm) return false;
    int speed = xm->speed;
    std::size_t rows = 0;
    for (const Byte order : xm->orders)
        rows += order < xm->patterns.size() ? xm->patterns[order].size() : usual_rows;
    for (const XmPattern& pattern : xm->patterns) {
        for (const Row& row : pattern) {
            for (const Cell& cell : std::span(row).first(xm->channels)) {
                if (static_cast<Effect>(cell.effect) == Effect::set_speed &&
                    cell.parameter < Song::slowest_tempo)
                    speed = std::max<int>(speed, cell.parameter);
            }
        }
    }
    return rows * speed <= 32;
}

void import_and_play(Bytes xm) {
    Heard heard;
    if (!is_short(xm, heard)) return;
    const auto song = import_song(xm, "music/song.xm", heard);
    if (!song) return;
    require(read_song(*song).has_value(), "an imported song is valid");
    play(*song);
}

void fit(Bytes xm) {
    Heard heard;
    if (const auto fitted = is_short(xm, heard) ? fit_song(xm, "song.xm", heard) : std::nullopt)
        require(import_song(fitted->file, "music/song.xm", heard).has_value(), "a fitted song imports");
}

/// Short, so that each mutation is likely to be heard, and together they have every effect.
Blobs xm_seeds() {
    constexpr int effects = 36;
    constexpr int rows = 4;
    Blobs all{project_file("experiences/hub/music/porch.xm")};
    for (int first = 0; first < effects; first += rows) {
        XmInstrument instrument{.settings = {.volume = {3, 1, 0, 2, {{{0, 64}, {4, 30}, {9, 0}}}},
                                             .pan = {2, 2, 0, 1, {{{0, 0}, {6, 64}}}},
                                             .vibrato = {1, 2, 8, 20},
                                             .fadeout = 900}};
        XmSample& sample = instrument.samples.emplace_back(
            XmSample{{}, first % 8 == 0, static_cast<XmSample::Loop>(first % 3), 8, 30});
        // A long one becomes ADPCM.
        for (int frame = 0; frame < (first == 4 ? 2100 : 40); ++frame)
            sample.frames.push_back(static_cast<std::int16_t>(frame << 9));
        XmPattern pattern(rows);
        for (int row = 0; row < rows; ++row) {
            const auto effect = static_cast<Byte>(first + row);
            pattern[row][0] = {static_cast<Byte>(40 + row), 1, 0, effect, 0x21};
            pattern[row][1] = {row == 2 ? Cell::key_off : Byte{60}, 1, static_cast<Byte>(effect << 4 | 2), 14,
                               static_cast<Byte>(effect << 4 | 1)};
        }
        all.push_back(write_xm({.linear = first % 8 != 0,
                                .speed = 2,
                                .tempo = 255,
                                .orders = {0, 0},
                                .patterns = {pattern},
                                .instruments = {instrument}}));
    }
    return all;
}

Blobs song_seeds() {
    Blobs all = xm_seeds();
    Heard heard;
    for (Blob& seed : all) seed = import_song(seed, "music/song.xm", heard).value();
    return all;
}

}  // namespace

std::vector<Parser> parsers() {
    return {{import_and_play, xm_seeds}, {play, song_seeds}, {fit, [] { return Blobs{xm_seeds().back()}; }}};
}

}  // namespace ws::fuzz
