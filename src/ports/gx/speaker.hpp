#pragma once
// Sound is mixed after each tick, a little ahead of the speaker. An interrupt feeds it to the DMA.

#include "core/audio/audio.hpp"

namespace ws::gx {

void start_speaker();
void stop_speaker();

/// After each tick: mixes as much as has been played since the last. Null is silence.
void play(Audio* audio);

void on_audio_interrupt();

}  // namespace ws::gx
