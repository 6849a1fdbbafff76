#pragma once
// The simulation's units. Each is a plain `int`, which is 32 bits on every platform; `int32_t` is `long` on
// some of them, and would not mix with literals in templates.

#include <cstdint>
#include <span>

namespace ws {

static_assert(sizeof(int) == 4);

using Length = int;  ///< Thousandths of a unit.
using Speed = int;   ///< Thousandths of a unit per second.
using Angle = int;   ///< Tenths of a degree, counter-clockwise seen from above; 0 faces -Z.
using Tick = int;    ///< Thirtieths of a second.
using Wide = std::int64_t;

using Byte = std::uint8_t;
using Bytes = std::span<const Byte>;
using Block = std::span<Byte>;  ///< Memory that a port hands over, aligned for any type.

inline constexpr Length unit = 1000;
inline constexpr Angle degree = 10;
inline constexpr Angle eighth_turn = 45 * degree;
inline constexpr Angle quarter_turn = 90 * degree;
inline constexpr Angle half_turn = 180 * degree;
inline constexpr Angle full_turn = 360 * degree;
inline constexpr Tick ticks_per_second = 30;

/// A share of something, such as how far a frame lies between two ticks: `whole` is all of it.
using Fraction = int;
inline constexpr Fraction whole = 1 << 16;

struct Color {
    Byte r = 0;
    Byte g = 0;
    Byte b = 0;
    friend constexpr bool operator==(Color, Color) = default;
};

}  // namespace ws
