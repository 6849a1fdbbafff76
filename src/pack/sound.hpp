#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/problem.hpp"

namespace ws {

/// The canonical blob of a sound file, at any rate, depth and channel count.
std::optional<std::vector<Byte>> import_sound(Bytes file, std::string_view place, Reporter& reporter);

/// What that blob will take at least, by the file's header alone.
std::size_t least_sound_bytes(Bytes file);

/// A file for an experience's folder.
struct FittedAudio {
    std::vector<Byte> file;
    std::string changes;  ///< Such as "mixed 2 channels to mono, resampled from 44100 to 22050 Hz".
};

/// Makes a small mono WAV, within the budget, of anything that libsndfile reads.
std::optional<FittedAudio> fit_sound(Bytes file, std::string_view place, Reporter& reporter);

/// A 16-bit WAV file of interleaved samples.
std::vector<Byte> encode_wav(std::span<const std::int16_t> samples, int rate, int channels = 2);

}  // namespace ws
