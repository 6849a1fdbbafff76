#pragma once
// Renders songs on our player and on libopenmpt, and measures how alike the two are.

#include <cmath>
#include <complex>
#include <memory>
#include <numbers>
#include <sstream>
#include <vector>

#include <libopenmpt/libopenmpt.hpp>

#include "core/audio/audio.hpp"

namespace ws::test {

using Levels = std::vector<std::int16_t>;  ///< Stereo frames.

/// Up to where the song first repeats.
inline Levels render_ours(Bytes song, int voices) {
    const auto audio = std::make_unique<Audio>(nullptr, voices);
    audio->play_song(song);
    constexpr std::size_t tick = std::size_t{2} * frames_per_tick;
    Levels levels;
    while (!audio->progress().has_repeated || std::ssize(levels) < 2 * audio->progress().frames) {
        levels.resize(levels.size() + tick);
        audio->mix(std::span(levels).last(tick));
    }
    levels.resize(2 * audio->progress().frames);
    return levels;
}

/// libopenmpt, with linear interpolation and without dither, like our mixer.
struct Reference {
    std::ostringstream log;
    openmpt::module module;

    explicit Reference(const std::vector<Byte>& xm) : module(xm, log) {
        module.set_render_param(openmpt::module::RENDER_INTERPOLATIONFILTER_LENGTH, 2);
        module.ctl_set_integer("dither", 0);
        module.ctl_set_text("play.at_end", "stop");
    }

    Levels render() {
        Levels levels;
        Levels tick(std::size_t{2} * frames_per_tick);
        while (const std::size_t frames =
                   module.read_interleaved_stereo(mix_rate, frames_per_tick, tick.data())) {
            levels.insert(levels.end(), tick.data(), tick.data() + 2 * frames);
        }
        return levels;
    }
};

inline void fourier_transform(std::vector<std::complex<double>>& values) {
    const std::size_t size = values.size();
    std::vector<std::complex<double>> next(size);
    for (std::size_t done = 1; done < size; done *= 2) {
        const std::size_t stride = size / done / 2;
        for (std::size_t bin = 0; bin < done; ++bin) {
            const auto turn =
                std::polar(1.0, -std::numbers::pi * static_cast<double>(bin) / static_cast<double>(done));
            for (std::size_t part = 0; part < stride; ++part) {
                const auto even = values[2 * bin * stride + part];
                const auto odd = values[(2 * bin + 1) * stride + part] * turn;
                next[bin * stride + part] = even + odd;
                next[bin * stride + part + size / 2] = even - odd;
            }
        }
        values.swap(next);
    }
}

inline constexpr std::size_t window_frames = 2048;

/// Log magnitudes of the mono mix, in Hann windows end to end. The floor is about a 16-bit step's noise.
inline std::vector<double> spectrogram(const Levels& levels) {
    constexpr double noise_floor = 8;
    std::vector<double> cells;
    std::vector<std::complex<double>> window(window_frames);
    for (std::size_t start = 0; start + 2 * window_frames <= levels.size(); start += 2 * window_frames) {
        for (std::size_t frame = 0; frame < window_frames; ++frame) {
            const double taper = std::sin(std::numbers::pi * static_cast<double>(frame) / window_frames);
            window[frame] = taper * taper * (levels[start + 2 * frame] + levels[start + 2 * frame + 1]) / 2;
        }
        fourier_transform(window);
        for (std::size_t bin = 0; bin < window_frames / 2; ++bin)
            cells.push_back(std::log(std::abs(window[bin]) + noise_floor));
    }
    return cells;
}

/// Pearson's, over as much as both have.
inline double correlation(const std::vector<double>& a, const std::vector<double>& b) {
    const std::size_t count = std::min(a.size(), b.size());
    const auto covariance = [count](const std::vector<double>& x, const std::vector<double>& y) {
        double x_sum = 0;
        double y_sum = 0;
        double products = 0;
        for (std::size_t place = 0; place < count; ++place) {
            x_sum += x[place];
            y_sum += y[place];
            products += x[place] * y[place];
        }
        return products - x_sum * y_sum / static_cast<double>(count);
    };
    return covariance(a, b) / std::sqrt(covariance(a, a) * covariance(b, b));
}

struct Likeness {
    double our_seconds = 0;
    double their_seconds = 0;
    double correlation = 0;

    double length_error() const { return std::abs(our_seconds / their_seconds - 1); }
};

/// Every channel gets a voice.
inline Likeness compare_with_reference(const std::vector<Byte>& xm, Bytes song) {
    const Levels ours = render_ours(song, most_voices);
    Reference reference(xm);
    return {static_cast<double>(ours.size()) / 2 / mix_rate, reference.module.get_duration_seconds(),
            correlation(spectrogram(ours), spectrogram(reference.render()))};
}

}  // namespace ws::test
