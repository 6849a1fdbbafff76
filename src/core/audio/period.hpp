#pragma once
// Pitch as FastTracker 2 keeps it. A linear period falls by 64 for each semitone; an Amiga period halves for
// each octave. Either way, a slide adds to the period, and C-4 plays a sample at 8,363 frames a second.

namespace ws {

inline constexpr int longest_period = 31999;

/// Notes count from 0, which is C-0. A finetune is in 128ths of a semitone.
int period_of(bool linear, int note, int finetune);

/// The period of the note that is `semitones` above the one nearest to `period`.
int snap_to_note(bool linear, int period, int finetune, int semitones);

/// As `Tone::rate`.
int rate_of(bool linear, int period);

}  // namespace ws
