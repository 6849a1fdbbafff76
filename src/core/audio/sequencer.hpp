#pragma once
// Walks through a song and turns it into voice commands. It holds no pointer, so the song's blob may move
// between two ticks.

#include "core/audio/effects.hpp"

namespace ws {

class Sequencer {
public:
    void start(const Song& song);

    /// Plays one song tick, and returns its length in frames.
    int tick(const Song& song);

    /// What a channel asked for on the last tick.
    const VoiceCommand& command(int channel) const { return channels_[channel].command; }

    /// Whether the next tick is one that has been played before, other than by a pattern's own loop.
    bool has_repeated() const { return has_repeated_; }

private:
    /// The rows of one order that have been played.
    struct Visit {
        Byte first = 1;
        Byte last = 0;
    };

    void leave_row(const Song& song);

    Transport transport_;
    std::array<Channel, most_channels> channels_{};
    std::array<Visit, Song::most_orders> visits_{};
    bool is_new_row_ = true;
    bool has_repeated_ = false;
};

}  // namespace ws
