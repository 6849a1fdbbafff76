#pragma once
// What a cell does: its note, its volume column and its effect. Songs are written by ear in FastTracker 2, so
// where that program does something odd, this does the same.

#include "core/audio/channel.hpp"

namespace ws {

/// A tracker shows these as 0 to 9, then A to X.
enum class Effect : Byte {
    arpeggio,
    slide_up,
    slide_down,
    glide,
    vibrato,
    glide_and_fade,
    vibrato_and_fade,
    tremolo,
    set_pan,
    offset,
    volume_slide,
    jump,
    set_volume,
    break_pattern,
    extended,
    set_speed,
    set_global_volume,
    global_slide,
    release = 20,
    set_envelope,
    pan_slide = 25,
    retrigger = 27,
    tremor = 29,
    finest_slide = 33,
};

/// What effects do to the song as a whole.
struct Transport {
    int speed = 0;  ///< 0 once the song has halted.
    int tempo = 0;
    int global_volume = full_volume;
    int order = 0;
    int row = 0;
    int tick = 0;

    // What happens after this row.
    int repeats = 0;
    bool loops_back = false;
    std::optional<int> next_order;
    int next_row = 0;  ///< A loop leaves it set, so the next pattern starts on that row too.
};

/// Plays a row's first tick.
void begin_cell(Channel& channel, Cell cell, const Song& song, Transport& transport);

/// Plays any other tick, including the first of a row that is being repeated.
void continue_cell(Channel& channel, const Song& song, Transport& transport);

}  // namespace ws
