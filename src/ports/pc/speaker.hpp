#pragma once
// The PC's sound output. The game and the sound card keep different time, so frames wait in a short queue,
// and the card reads it very slightly faster or slower to keep it short. If it runs dry, the sound dies away
// and comes back in without a click.

#include <deque>

#include "core/audio/voices.hpp"

namespace ws {

class SoundQueue {
public:
    /// What is left, at the least, when the next tick arrives on time: a tick may be this late unheard.
    static constexpr int margin_frames = mix_rate * 25 / 1000;

    void push(std::span<const std::int16_t> stereo);
    void pull(std::span<std::int16_t> stereo);
    int frames() const { return static_cast<int>(levels_.size() / 2); }

private:
    void skip_to_newest();

    std::deque<std::int16_t> levels_;
    bool flowing_ = false;
    int wait_ = 0;  ///< Frames to let pass before it flows again.
    double phase_ = 0;
    double usual_backlog_ = margin_frames;
    std::array<double, 2> last_{};
    std::array<double, 2> residue_{};  ///< The step that a break would have made, dying away.
    bool broken_ = false;
};

class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Call it once a tick with what `Audio::mix` gave. The first call opens the device, which can take a
    /// while, so start after the first frame is shown. Without a device it does nothing.
    void play(std::span<const std::int16_t> stereo);

    bool is_open() const { return device_ != 0; }

private:
    void open();

    SoundQueue queue_;
    std::uint32_t device_ = 0;
    bool has_tried_ = false;
};

}  // namespace ws
