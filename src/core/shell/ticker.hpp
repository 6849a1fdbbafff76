#pragma once
// The game loop's clock: ticks at a fixed rate, whatever the rate of frames.

#include <algorithm>

#include "core/base/units.hpp"

namespace ws {

using Microseconds = Wide;

class Ticker {
public:
    /// After a longer stall the game falls behind the clock, rather than race to catch up.
    static constexpr Tick longest_catch_up = 4;

    /// How many ticks are due, now that this much more time has passed.
    Tick advance(Microseconds elapsed) {
        owed_ += std::max<Microseconds>(elapsed, 0) * ticks_per_second;
        const Wide due = owed_ / second;
        owed_ %= second;
        return static_cast<Tick>(std::min<Wide>(due, longest_catch_up));
    }

    /// How far the present lies between the last tick and the next.
    Fraction between_ticks() const { return static_cast<Fraction>(owed_ * whole / second); }

private:
    static constexpr Microseconds second = 1'000'000;
    Wide owed_ = 0;  ///< In millionths of a tick.
};

}  // namespace ws
