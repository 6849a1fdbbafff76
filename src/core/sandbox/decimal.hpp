#pragma once
// Floats to and from decimal digits, exactly, so that no C library has a say in a script's results.

#include <array>
#include <cstddef>
#include <string_view>

#include "core/sandbox/float_bits.hpp"

namespace ws {

/// 0.DIGITS × 10^point, with no zero at either end of the digits. Zero has none, and a point of 1.
struct Decimal {
    /// A float, or the point halfway between two, has at most 113 digits.
    std::array<char, 128> digits{};
    int count = 0;
    int point = 1;

    char digit(int index) const { return index >= 0 && index < count ? digits[index] : '0'; }
};

/// Every digit of a float's magnitude.
Decimal decimal_of(float x);

/// Keeps the first `count` digits, which may be none or fewer. A tie goes to the even digit.
void round_to(Decimal& decimal, int count);

struct FloatRead {
    float value = 0;
    std::size_t length = 0;  ///< 0 if the text does not start with a number.
};

/// The float nearest to the decimal number that starts the text, such as " -1.5e3".
FloatRead read_float(std::string_view text);

}  // namespace ws
