#include "ports/pc/speaker.hpp"

#include <cmath>
#include <utility>

#include <SDL.h>

namespace ws {
namespace {

constexpr int device_frames = 512;
constexpr int longest_backlog = 4 * frames_per_tick;

/// Nine cents, which nobody hears, and far more than two clocks differ by.
constexpr double widest_correction = 0.005;

}  // namespace

void SoundQueue::push(std::span<const std::int16_t> stereo) {
    if (flowing_) usual_backlog_ += (frames() - usual_backlog_) / 16;
    if (!flowing_ && levels_.empty()) wait_ = margin_frames;
    levels_.insert(levels_.end(), stereo.begin(), stereo.end());
    if (frames() > longest_backlog) skip_to_newest();
}

void SoundQueue::skip_to_newest() {
    levels_.erase(levels_.begin(), levels_.end() - 2 * (margin_frames + frames_per_tick));
    usual_backlog_ = margin_frames;
    broken_ = true;
}

void SoundQueue::pull(std::span<std::int16_t> stereo) {
    const double surplus = std::clamp(usual_backlog_ / margin_frames - 1, -1.0, 1.0);
    const double step = 1 + widest_correction * surplus;
    for (std::size_t frame = 0; frame < stereo.size() / 2; ++frame) {
        wait_ = std::max(0, wait_ - 1);
        const bool flows = wait_ == 0 && frames() > 2;
        const bool breaks = std::exchange(broken_, false) || flows != flowing_;
        if (flowing_ && !flows) levels_.clear();
        flowing_ = flows;
        for (std::size_t side = 0; side < 2; ++side) {
            const double level = flows ? levels_[side] + (levels_[side + 2] - levels_[side]) * phase_ : 0;
            residue_[side] = breaks ? last_[side] - level : residue_[side] * 0.99;
            if (std::abs(residue_[side]) < 0.5) residue_[side] = 0;
            last_[side] = std::clamp(level + residue_[side], -32768.0, 32767.0);
            stereo[2 * frame + side] = static_cast<std::int16_t>(last_[side]);
        }
        if (!flows) continue;
        const int passed = static_cast<int>(phase_ += step);
        phase_ -= passed;
        levels_.erase(levels_.begin(), levels_.begin() + 2 * passed);
    }
}

Speaker::~Speaker() {
    if (!is_open()) return;
    SDL_CloseAudioDevice(device_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::open() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    const auto fill = [](void* queue, Uint8* bytes, int count) {
        static_cast<SoundQueue*>(queue)->pull(
            {reinterpret_cast<std::int16_t*>(bytes), count / sizeof(std::int16_t)});
    };
    const SDL_AudioSpec wanted{.freq = mix_rate,
                               .format = AUDIO_S16SYS,
                               .channels = 2,
                               .samples = device_frames,
                               .callback = fill,
                               .userdata = &queue_};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    is_open() ? SDL_PauseAudioDevice(device_, 0) : SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(std::span<const std::int16_t> stereo) {
    if (!std::exchange(has_tried_, true)) open();
    if (!is_open()) return;
    SDL_LockAudioDevice(device_);
    queue_.push(stereo);
    SDL_UnlockAudioDevice(device_);
}

}  // namespace ws
