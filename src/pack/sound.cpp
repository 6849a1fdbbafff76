// A sound file becomes mono floats at its own rate, then 16-bit frames at no more than `stored_rate`.

#include "pack/sound.hpp"

#include <cmath>
#include <cstdio>
#include <memory>
#include <numeric>

#include <fmt/format.h>
#include <samplerate.h>
#include <sndfile.h>

#include "pack/sound_sample.hpp"

namespace ws {
namespace {

constexpr int stored_rate = 22050;
constexpr int longest_seconds = 20;
constexpr int lowest_rate = 1000;
constexpr int highest_rate = 384000;

/// `fit_sound` halves the rate of a sound that is longer than this.
constexpr int short_seconds = 5;

struct Recording {
    std::vector<float> frames;
    int rate = 0;
    int channels = 0;     ///< That the file had.
    bool is_cut = false;  ///< At `longest_seconds`.
};

/// What libsndfile reads from.
struct MemoryFile {
    Bytes bytes;
    sf_count_t position = 0;

    static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }
    static sf_count_t size(void* file) { return std::ssize(of(file).bytes); }
    static sf_count_t tell(void* file) { return of(file).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* file) {
        if (whence != SEEK_SET) offset += whence == SEEK_CUR ? tell(file) : size(file);
        return of(file).position = std::clamp<sf_count_t>(offset, 0, size(file));
    }

    static sf_count_t read(void* into, sf_count_t count, void* file) {
        count = std::min(count, size(file) - tell(file));
        std::copy_n(of(file).bytes.begin() + tell(file), count, static_cast<Byte*>(into));
        of(file).position += count;
        return count;
    }

    /// Null if it is not a sound.
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> open(SF_INFO& info) {
        SF_VIRTUAL_IO access{size, seek, read, nullptr, tell};
        return {sf_open_virtual(&access, SFM_READ, &info, this), sf_close};
    }
};

std::optional<Recording> read_recording(Bytes file, std::string_view place, Reporter& reporter) {
    const auto refuse = [&](std::string_view cause) {
        reporter.error(ProblemId::bad_sound, place, {cause, "; export it again as a 16-bit PCM WAV"});
        return std::nullopt;
    };
    MemoryFile memory{file};
    SF_INFO info{};
    const auto sound = memory.open(info);
    if (!sound) return refuse(fmt::format("cannot be read as a sound ({})", sf_strerror(nullptr)));
    if (info.samplerate < lowest_rate || info.samplerate > highest_rate) {
        return refuse(
            fmt::format("has a rate of {} Hz, outside {} to {}", info.samplerate, lowest_rate, highest_rate));
    }

    Recording recording{.rate = info.samplerate, .channels = info.channels};
    std::vector<float> frame(info.channels);
    while (!recording.is_cut && sf_readf_float(sound.get(), frame.data(), 1) == 1) {
        const float mean =
            std::accumulate(frame.begin(), frame.end(), 0.0F) / static_cast<float>(frame.size());
        recording.is_cut = std::ssize(recording.frames) == longest_seconds * recording.rate;
        if (!recording.is_cut)
            recording.frames.push_back(std::isnan(mean) ? 0 : std::clamp(mean, -1.0F, 1.0F));
    }
    if (recording.frames.empty()) return refuse("holds no sound");
    return recording;
}

std::vector<std::int16_t> resample(const Recording& recording, int rate) {
    std::vector<float> frames = recording.frames;
    if (rate != recording.rate) {
        const double ratio = static_cast<double>(rate) / recording.rate;
        frames.assign(static_cast<std::size_t>(std::ceil(static_cast<double>(frames.size()) * ratio)), 0);
        SRC_DATA job{.data_in = recording.frames.data(),
                     .data_out = frames.data(),
                     .input_frames = std::ssize(recording.frames),
                     .output_frames = std::ssize(frames),
                     .src_ratio = ratio};
        src_simple(&job, SRC_SINC_MEDIUM_QUALITY, 1);
    }
    std::vector<std::int16_t> levels(frames.size());
    src_float_to_short_array(frames.data(), levels.data(), static_cast<int>(frames.size()));
    return levels;
}

void fade_last_quarter_second(Recording& recording) {
    const int count = recording.rate / 4;
    for (int left = 0; left < count; ++left) {
        recording.frames.rbegin()[left] *= static_cast<float>(left) / static_cast<float>(count);
    }
}

}  // namespace

std::optional<std::vector<Byte>> import_sound(Bytes file, std::string_view place, Reporter& reporter) {
    const std::optional<Recording> recording = read_recording(file, place, reporter);
    if (!recording) return {};
    if (recording->is_cut) {
        reporter.error(ProblemId::over_budget, place,
                       {"is longer than ", longest_seconds,
                        " seconds; shorten it, or let 'ws64 import' cut it (music goes in music/, as XM)"});
        return {};
    }
    const int rate = std::min(recording->rate, stored_rate);
    const std::vector<std::int16_t> frames = resample(*recording, rate);
    std::vector<Byte> blob;
    append_number(blob, rate, 4);
    append_sample(blob, frames, frames.size(), SampleFormat::adpcm);
    return blob;
}

std::size_t least_sound_bytes(Bytes file) {
    MemoryFile memory{file};
    SF_INFO info{};
    if (!memory.open(info) || info.samplerate < lowest_rate) return 0;
    const sf_count_t frames = std::min(info.frames, sf_count_t{longest_seconds} * info.samplerate);
    return frames * std::min(info.samplerate, stored_rate) / info.samplerate / 2;
}

std::optional<FittedAudio> fit_sound(Bytes file, std::string_view place, Reporter& reporter) {
    std::optional<Recording> recording = read_recording(file, place, reporter);
    if (!recording) return {};
    const bool is_short = std::ssize(recording->frames) <= short_seconds * recording->rate;
    const int rate = std::min(recording->rate, is_short ? stored_rate : stored_rate / 2);
    std::vector<std::string> changes;
    if (recording->channels > 1)
        changes.push_back(fmt::format("mixed {} channels to mono", recording->channels));
    if (rate != recording->rate)
        changes.push_back(fmt::format("resampled from {} to {} Hz", recording->rate, rate));
    if (recording->is_cut) {
        fade_last_quarter_second(*recording);
        changes.push_back(fmt::format("cut to {} seconds", longest_seconds));
    }
    if (changes.empty()) changes.emplace_back("saved as a 16-bit WAV");
    std::vector<std::int16_t> frames = resample(*recording, rate);
    frames.resize(std::min<std::size_t>(frames.size(), longest_seconds * rate));
    return FittedAudio{encode_wav(frames, rate, 1), fmt::format("{}", fmt::join(changes, ", "))};
}

std::vector<Byte> encode_wav(std::span<const std::int16_t> samples, int rate, int channels) {
    constexpr int integer_pcm = 1;
    std::vector<Byte> file;
    const auto chunk = [&file](std::string_view name, std::size_t size) {
        for (const char letter : name) file.push_back(letter);
        append_number(file, size, 4);
    };
    chunk("RIFF", 36 + samples.size_bytes());
    chunk("WAVEfmt ", 16);
    for (const int field : {integer_pcm, channels}) append_number(file, field, 2);
    for (const int field : {rate, rate * channels * 2}) append_number(file, field, 4);
    for (const int field : {channels * 2, 16}) append_number(file, field, 2);
    chunk("data", samples.size_bytes());
    for (const int level : samples) append_number(file, level, 2);
    return file;
}

}  // namespace ws
