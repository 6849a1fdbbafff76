#include "core/audio/period.hpp"

#include "core/audio/song.hpp"
#include "core/audio/voices.hpp"
#include "core/base/maths.hpp"

namespace ws {
namespace {

constexpr int semitone = 64;
constexpr int octave = 12 * semitone;
constexpr int lowest_linear = 10 * octave;
constexpr int middle_linear = 6 * octave;
constexpr Wide middle_rate = 8363 << Tone::rate_bits;

/// The periods from C-5 up. Some are a few cents from equal temperament, as they were on the Amiga.
constexpr std::array<int, 12> amiga_scale{856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453};
constexpr int middle_amiga = 2 * amiga_scale[0];

/// 2 to the power of each share of an octave, in 32,768ths.
constexpr auto powers = [] {
    constexpr Wide ratio = 1074711351;  // The 768th root of 2, times 2^30.
    std::array<std::uint16_t, octave> table{};
    Wide power = Wide{1} << 30;
    for (std::uint16_t& entry : table) {
        entry = static_cast<std::uint16_t>(shift_rounded(power, 15));
        power = divide_rounded(power * ratio, Wide{1} << 30);
    }
    return table;
}();

/// `value` times 2 to the power of `steps / octave`, for steps from -16 to 8 octaves.
Wide transposed(Wide value, int steps) {
    const int raised = steps + 16 * octave;
    return shift_rounded(value * powers[raised % octave], 31 - raised / octave);
}

}  // namespace

int period_of(bool linear, int note, int finetune) {
    const int sharpness = (finetune >> 3) * 4;
    if (linear) return lowest_linear - note * semitone - sharpness;
    return static_cast<int>(transposed(amiga_scale[note % 12], (5 - note / 12) * octave - sharpness));
}

int snap_to_note(bool linear, int period, int finetune, int semitones) {
    constexpr int half_semitone = 64;
    int low = 0;
    for (int high = note_count; low < high;) {
        const int middle = (low + high) / 2;
        if (period >= period_of(linear, middle, finetune + half_semitone)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return period_of(linear, std::min(low + semitones, note_count), finetune);
}

int rate_of(bool linear, int period) {
    if (period <= 0) return 0;
    const Wide rate = linear ? transposed(middle_rate, std::max(middle_linear - period, -16 * octave))
                             : middle_rate * middle_amiga / period;
    return static_cast<int>(std::min<Wide>(rate, Tone::fastest));
}

}  // namespace ws
