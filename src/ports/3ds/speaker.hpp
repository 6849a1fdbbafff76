#pragma once
// Sound is mixed in software, into a ring that one of the DSP's channels plays round and round.

#include "core/audio/audio.hpp"

namespace ws::ctr {

/// The DSP runs only Nintendo's signed program, which players copy from their own console to this file.
inline constexpr std::u16string_view dsp_program_path = u"/3ds/dspfirm.cdc";

/// `program` lasts until the speaker is stopped. If this fails there is silence.
bool start_speaker(Bytes program);

/// Before another program runs, or the console sleeps.
void stop_speaker();

/// After each tick: mixes a tick's worth, if there is room. Null is silence.
void play(Audio* audio);

}  // namespace ws::ctr
