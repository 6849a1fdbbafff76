#pragma once
// A song's blob, read in place: see docs/audio.md. Every read is bounded and every value is brought into
// range as it is read, so no blob can lead the sequencer astray.

#include "core/audio/sample.hpp"

namespace ws {

inline constexpr int most_channels = 32;
inline constexpr int note_count = 96;
inline constexpr int full_volume = 64;

/// What one channel does on one row, in FastTracker 2's numbering. Zero is nothing.
struct Cell {
    static constexpr Byte key_off = note_count + 1;

    Byte note = 0;
    Byte instrument = 0;
    Byte volume = 0;
    Byte effect = 0;
    Byte parameter = 0;
    friend constexpr bool operator==(Cell, Cell) = default;
};

/// In the order that they are stored.
inline constexpr Byte Cell::*cell_fields[] = {&Cell::note, &Cell::instrument, &Cell::volume, &Cell::effect,
                                              &Cell::parameter};

using Row = std::array<Cell, most_channels>;

struct Envelope {
    static constexpr int most_points = 12;

    struct Point {
        std::uint16_t tick = 0;
        Byte value = 0;  ///< Up to `full_volume`.
    };

    Byte count = 0;    ///< 0 if it is off.
    Byte sustain = 0;  ///< Each of these three is a point, or `count` or more for none.
    Byte loop_start = 0;
    Byte loop_end = 0;
    std::array<Point, most_points> points{};
};

struct Instrument {
    struct Vibrato {
        Byte shape = 0;
        Byte sweep = 0;
        Byte depth = 0;
        Byte rate = 0;
    };

    Envelope volume;
    Envelope pan;
    Vibrato vibrato;
    std::uint16_t fadeout = 0;
};

/// A sample with the settings that a note starts from.
struct Patch {
    static constexpr int none = -1;

    int index = none;
    int volume = 0;
    int pan = 0x80;
    int finetune = 0;
    int transpose = 0;
    int offset_limit = 0;  ///< A note that starts here or later is silent.
};

struct Song {
    static constexpr int most_orders = 256;
    static constexpr int most_rows = 256;
    static constexpr int slowest_tempo = 32;
    static constexpr Byte no_patch = 0xff;  ///< On an instrument's keyboard.

    int channels = 0;
    bool linear = false;  ///< Whether periods are steps of pitch, or the Amiga's.
    int speed = 0;        ///< Song ticks in a row.
    int tempo = 0;        ///< A song tick lasts 2.5 seconds divided by this.
    int restart = 0;
    int gain = 0;  ///< In 256ths.
    Bytes orders;
    Bytes patterns;  ///< Each of these three is a table of offsets into the blob.
    Bytes instruments;
    Bytes patches;
    Bytes blob;
};

/// Nothing for a blob that is not a whole song.
std::optional<Song> read_song(Bytes blob);

int row_count(const Song& song, int order);
Row read_row(const Song& song, int order, int row);

/// Instruments count from 1. One that the song lacks has no envelopes and no patches.
Instrument read_instrument(const Song& song, int instrument);
Patch read_patch(const Song& song, int instrument, int note);

std::optional<Sample> patch_sample(const Song& song, int patch);

}  // namespace ws
