#include "core/audio/sample.hpp"

namespace ws {
namespace {

constexpr int codes = 16;
constexpr int loudest = 0x7fff;

constexpr std::array<int, AdpcmState::last_index + 1> steps{
    7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,   28,
    31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,  118,
    130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,  494,
    544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878, 2066,
    2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845, 8630,
    9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};

/// By step index and code: the change of level, times 256, plus the next index.
constexpr auto transitions = [] {
    std::array<std::array<int, codes>, steps.size()> table{};
    for (int index = 0; index <= AdpcmState::last_index; ++index) {
        for (int code = 0; code < codes; ++code) {
            int change = steps[index] >> 3;
            for (int bit = 0; bit < 3; ++bit) change += (code >> bit & 1) * (steps[index] >> (2 - bit));
            const int size = code & 7;
            const int next = std::clamp(index + (size < 4 ? -1 : 2 * (size - 3)), 0, AdpcmState::last_index);
            table[index][code] = (code < 8 ? change : -change) * 256 + next;
        }
    }
    return table;
}();

AdpcmState read_state(Bytes bytes) {
    ByteReader fields(bytes);
    return {fields.i16(), std::min<int>(fields.u16(), AdpcmState::last_index)};
}

/// The run does not pass the sample's end.
void read_run(const Sample& sample, Playhead& playhead, std::span<std::int16_t> run) {
    const Byte* stored = sample.frames.data();
    std::size_t frame = playhead.frame;
    AdpcmState state = playhead.state;
    switch (sample.format) {
    case SampleFormat::pcm8:
        for (std::int16_t& level : run) level = static_cast<std::int16_t>(stored[frame++] << 8);
        break;
    case SampleFormat::pcm16:
        for (std::int16_t& level : run) {
            level = static_cast<std::int16_t>(stored[2 * frame] | stored[2 * frame + 1] << 8);
            ++frame;
        }
        break;
    case SampleFormat::adpcm:
        for (std::int16_t& level : run) {
            state = decode(state, stored[frame / 2] >> (frame % 2 * 4) & 15);
            level = static_cast<std::int16_t>(state.level);
            ++frame;
        }
        break;
    }
    playhead = {static_cast<int>(frame), state};
}

}  // namespace

AdpcmState decode(AdpcmState state, int code) {
    const int transition = transitions[state.index][code];
    return {std::min(std::max(state.level + (transition >> 8), -loudest), loudest), transition & 255};
}

std::optional<Sample> read_sample(ByteReader& fields) {
    const std::uint32_t format = fields.u32();
    Sample sample{static_cast<SampleFormat>(format), fields.i32(), fields.i32()};
    if (format > static_cast<Byte>(SampleFormat::adpcm) || sample.length > longest_sample ||
        sample.loop_start < 0 || sample.loop_start > sample.length) {
        return {};
    }
    const std::size_t length = sample.length;
    if (sample.format == SampleFormat::adpcm) {
        sample.loop_state = fields.bytes(AdpcmState::stored_bytes);
        sample.checkpoints = fields.bytes((length / frames_per_checkpoint + 1) * AdpcmState::stored_bytes);
        sample.frames = fields.bytes((length + 1) / 2);
    } else {
        sample.frames = fields.bytes(sample.format == SampleFormat::pcm8 ? length : 2 * length);
    }
    if (fields.failed()) return {};
    return sample;
}

Sample looped(Sample sample) {
    sample.loop_start = 0;
    if (sample.format == SampleFormat::adpcm)
        sample.loop_state = sample.checkpoints.last(AdpcmState::stored_bytes);
    return sample;
}

std::optional<Sound> read_sound(Bytes blob) {
    ByteReader fields(blob);
    const int rate = fields.i32();
    const std::optional<Sample> sample = read_sample(fields);
    if (!sample || rate < 1 || rate > Sound::highest_rate || !fields.rest().empty()) return {};
    return Sound{rate, *sample};
}

Playhead seek(const Sample& sample, int frame) {
    frame = std::min(frame, sample.length);
    if (sample.format != SampleFormat::adpcm) return {frame};
    const std::size_t from_end = (frame / frames_per_checkpoint + 1) * AdpcmState::stored_bytes;
    return {frame, read_state(sample.checkpoints.last(from_end))};
}

bool read_frames(const Sample& sample, Playhead& playhead, std::span<std::int16_t> into) {
    while (!into.empty()) {
        if (playhead.frame == sample.length) {
            if (sample.loop_start == sample.length) break;
            playhead = {sample.loop_start, read_state(sample.loop_state)};
        }
        const auto run = std::min<std::size_t>(into.size(), sample.length - playhead.frame);
        read_run(sample, playhead, into.first(run));
        into = into.subspan(run);
    }
    std::fill(into.begin(), into.end(), std::int16_t{0});
    return into.empty();
}

}  // namespace ws
