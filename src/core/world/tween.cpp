#include "core/world/tween.hpp"

namespace ws {
namespace {

// Finer than a `Fraction`, so that a long, slow tween still moves at an even pace.
constexpr int progress_bits = 28;
constexpr Wide complete = Wide{1} << progress_bits;

Wide squared(Wide share) {
    return share * share >> progress_bits;
}

Wide eased(Ease ease, Wide share) {
    switch (ease) {
    case Ease::in: return squared(share);
    case Ease::out: return complete - squared(complete - share);
    case Ease::in_out:
        return share < complete / 2 ? 2 * squared(share) : complete - 2 * squared(complete - share);
    case Ease::linear: break;
    }
    return share;
}

Tick round_trip(const Tween& tween) {
    return tween.reverse ? 2 * tween.ticks : tween.ticks;
}

}  // namespace

Vec3 value_at(const Tween& tween, Tick now) {
    const Tick age = now - tween.start;
    // A loop shows its end, not its start, on the tick at which they meet.
    const Tick in_trip =
        tween.loop && age > 0 ? (age - 1) % round_trip(tween) + 1 : std::min(age, round_trip(tween));
    const Tick outward = in_trip <= tween.ticks ? in_trip : round_trip(tween) - in_trip;
    const Wide share = eased(tween.ease, complete * outward / tween.ticks);
    const Vec3 span = tween.to - tween.from;
    return tween.from + Vec3{shift_rounded(span.x * share, progress_bits),
                             shift_rounded(span.y * share, progress_bits),
                             shift_rounded(span.z * share, progress_bits)};
}

bool is_over(const Tween& tween, Tick now) {
    return !tween.loop && now - tween.start >= round_trip(tween);
}

}  // namespace ws
