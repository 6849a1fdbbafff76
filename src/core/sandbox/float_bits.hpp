#pragma once
// A float taken apart, for the code that works on it in integers.

#include <cstdint>

namespace ws {

inline constexpr std::uint32_t float_sign_bit = 0x8000'0000;
inline constexpr std::uint32_t float_infinity_bits = 0x7F80'0000;

inline std::uint32_t bits_of(float x) {
    return __builtin_bit_cast(std::uint32_t, x);
}

inline float float_from(std::uint32_t bits) {
    return __builtin_bit_cast(float, bits);
}

inline std::uint32_t magnitude_bits(float x) {
    return bits_of(x) & ~float_sign_bit;
}

inline bool has_sign(float x) {
    return (bits_of(x) & float_sign_bit) != 0;
}

inline bool is_finite(float x) {
    return magnitude_bits(x) < float_infinity_bits;
}

inline bool is_nan(float x) {
    return magnitude_bits(x) > float_infinity_bits;
}

/// Exactly mantissa × 2^exponent.
struct Binary {
    std::uint32_t mantissa = 0;
    int exponent = 0;
};

/// The magnitude of a finite float. The mantissa is below 2^24, and the exponent from -149 to 104.
inline Binary binary_of(float x) {
    const int biased = static_cast<int>(magnitude_bits(x) >> 23);
    const std::uint32_t fraction = bits_of(x) & 0x7F'FFFF;
    return biased == 0 ? Binary{fraction, -149} : Binary{fraction | 0x80'0000, biased - 150};
}

}  // namespace ws
