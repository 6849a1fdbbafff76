#pragma once
// One column of a song. Its period and volume each come twice: the value that slides change for good, and the
// one that is heard, which vibrato, arpeggio, tremolo and tremor bend for a while. Envelopes come on top.

#include "core/audio/song.hpp"
#include "core/audio/voices.hpp"

namespace ws {

/// What a channel asks of its voice on one song tick.
struct VoiceCommand {
    enum class Kind : Byte { tune, start, stop };

    Kind kind = Kind::tune;
    int patch = 0;
    int offset = 0;
    Tone tone;
};

struct Oscillator {
    Byte phase = 0;
    Byte speed = 0;
    Byte depth = 0;
    Byte shape = 0;
    bool runs_on = false;  ///< Whether a new note leaves its phase alone.
};

/// The last parameter other than zero of each effect that remembers one.
struct EffectMemory {
    Byte slide_up = 0;
    Byte slide_down = 0;
    Byte fine_up = 0;
    Byte fine_down = 0;
    Byte finest_up = 0;
    Byte finest_down = 0;
    Byte glide = 0;
    Byte offset = 0;
    Byte volume_slide = 0;
    Byte fine_louder = 0;
    Byte fine_softer = 0;
    Byte global_slide = 0;
    Byte pan_slide = 0;
    Byte tremor = 0;
    Byte retrigger_volume = 0;
    Byte retrigger_interval = 0;
};

struct Channel {
    static constexpr int unfaded = 1 << 15;

    Cell cell;
    int instrument_number = 0;  ///< The last one named, which the next note uses.
    int note = 0;
    Instrument instrument;
    Patch patch;
    VoiceCommand command;

    int period = 0;
    int heard_period = 0;
    int glide_target = 0;
    bool glides_by_semitones = false;
    int volume = 0;
    int heard_volume = 0;
    int pan = Tone::centre;

    EffectMemory memory;
    Oscillator vibrato;
    Oscillator tremolo;
    bool tremor_is_on = false;
    int tremor_ticks = 0;
    int retrigger_ticks = 0;
    int loop_row = 0;
    int loops_left = 0;

    bool released = false;
    bool pan_is_held = false;
    int fade = unfaded;
    int volume_tick = 0;  ///< Where each envelope has got to.
    int pan_tick = 0;
    Byte sway_phase = 0;  ///< Of the instrument's own vibrato.
    int sway_ticks = 0;
};

void set_volume(Channel& channel, int volume);
void set_period(Channel& channel, int period);

/// Starts the sample that the instrument has for a note; note 0 is the last one again.
void start_note(Channel& channel, const Song& song, int note, int offset = 0,
                std::optional<int> finetune = {});

/// Starts the envelopes, the fade and the oscillators over.
void restart_instrument(Channel& channel);

void release(Channel& channel);

/// Moves the envelopes on by one song tick, and gives what is heard during it.
Tone next_tone(Channel& channel, const Song& song, int global_volume);

}  // namespace ws
