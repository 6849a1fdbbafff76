#include "core/sandbox/decimal.hpp"

#include <algorithm>

namespace ws {
namespace {

constexpr std::uint32_t billion = 1'000'000'000;

void trim_zeros(Decimal& decimal) {
    while (decimal.count > 0 && decimal.digits[decimal.count - 1] == '0') --decimal.count;
    if (decimal.count == 0) decimal.point = 1;
}

/// A whole number in groups of nine digits, lowest first.
struct BigNumber {
    std::array<std::uint32_t, 14> groups{};
    int count = 0;
};

void multiply(BigNumber& number, std::uint32_t factor) {
    std::uint64_t carry = 0;
    for (int index = 0; index < number.count; ++index) {
        const std::uint64_t product = std::uint64_t{number.groups[index]} * factor + carry;
        carry = product / billion;
        number.groups[index] = static_cast<std::uint32_t>(product - carry * billion);
    }
    if (carry != 0) number.groups[number.count++] = static_cast<std::uint32_t>(carry);
}

/// m × 2^-n has the digits of m × 5^n, so either sign of exponent is a run of small multiplications.
Decimal decimal_of(Binary binary) {
    Decimal decimal;
    if (binary.mantissa == 0) return decimal;
    for (; binary.mantissa % 2 == 0; binary.mantissa /= 2) ++binary.exponent;

    BigNumber number{{binary.mantissa}, 1};
    for (int twos = binary.exponent; twos > 0; twos -= 29) multiply(number, 1U << std::min(twos, 29));
    for (int fives = -binary.exponent; fives > 0;) {
        std::uint32_t factor = 1;
        for (; fives > 0 && factor < billion / 5; --fives) factor *= 5;
        multiply(number, factor);
    }

    for (int index = 0; index < number.count; ++index) {
        std::uint32_t group = number.groups[index];
        const int least_count = index + 1 < number.count ? decimal.count + 9 : 0;
        for (; group != 0 || decimal.count < least_count; group /= 10) {
            decimal.digits[decimal.count++] = static_cast<char>('0' + group % 10);
        }
    }
    std::reverse(decimal.digits.begin(), decimal.digits.begin() + decimal.count);
    decimal.point = decimal.count + std::min(binary.exponent, 0);
    trim_zeros(decimal);
    return decimal;
}

/// Whether a number that is not zero rounds to a float beyond the one with these bits.
bool rounds_past(const Decimal& number, std::uint32_t bits) {
    const Binary binary = binary_of(float_from(bits));
    const Decimal halfway = decimal_of(Binary{2 * binary.mantissa + 1, binary.exponent - 1});
    if (number.point != halfway.point) return number.point > halfway.point;
    for (int index = 0; index < std::max(number.count, halfway.count); ++index) {
        if (number.digit(index) != halfway.digit(index)) return number.digit(index) > halfway.digit(index);
    }
    return bits % 2 != 0;
}

float nearest_float(const Decimal& number) {
    if (number.count == 0 || number.point < -45) return 0;
    if (number.point > 39) return float_from(float_infinity_bits);

    const int used = std::min(number.count, 15);
    const int exponent = number.point - used;
    std::int64_t leading = 0;
    for (int index = 0; index < used; ++index) leading = leading * 10 + (number.digits[index] - '0');
    double scale = 1;
    for (int step = std::max(exponent, -exponent); step > 0; --step) scale *= 10;
    const double estimate =
        exponent < 0 ? static_cast<double>(leading) / scale : static_cast<double>(leading) * scale;

    // The estimate is good to 1e-13, so it settles all but a number that is almost halfway between two
    // floats.
    const auto below = static_cast<float>(estimate * (1 - 1e-12));
    const auto above = static_cast<float>(estimate * (1 + 1e-12));
    return below != above && rounds_past(number, bits_of(below)) ? above : below;
}

bool starts_with_digit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

bool skip_one_of(std::string_view& text, std::string_view letters) {
    const bool found = !text.empty() && letters.find(text.front()) != std::string_view::npos;
    if (found) text.remove_prefix(1);
    return found;
}

/// Returns whether it was a minus.
bool skip_sign(std::string_view& text) {
    return !skip_one_of(text, "+") && skip_one_of(text, "-");
}

/// Returns how many there were. Past the room for them, it only matters whether any is not zero.
int read_digits(std::string_view& text, Decimal& number) {
    int count = 0;
    for (; starts_with_digit(text); text.remove_prefix(1), ++count) {
        if (number.count == 0 && text.front() == '0') {
            --number.point;
        } else if (number.count < static_cast<int>(number.digits.size())) {
            number.digits[number.count++] = text.front();
        } else if (text.front() != '0') {
            number.digits.back() = '1';
        }
    }
    return count;
}

int read_exponent(std::string_view& text) {
    std::string_view rest = text;
    if (!skip_one_of(rest, "eE")) return 0;
    const bool negative = skip_sign(rest);
    int exponent = 0;
    while (starts_with_digit(rest)) {
        exponent = std::min(exponent * 10 + (rest.front() - '0'), 1'000'000);
        rest.remove_prefix(1);
        text = rest;
    }
    return negative ? -exponent : exponent;
}

}  // namespace

Decimal decimal_of(float x) {
    return decimal_of(binary_of(x));
}

void round_to(Decimal& decimal, int count) {
    if (count >= decimal.count) return;
    const bool tie = decimal.digit(count) == '5' && count + 1 == decimal.count;
    const bool up = tie ? decimal.digit(count - 1) % 2 != 0 : decimal.digit(count) >= '5';
    decimal.count = std::max(count, 0);
    if (!up) return trim_zeros(decimal);

    while (decimal.digit(decimal.count - 1) == '9') --decimal.count;
    if (decimal.count == 0) {
        decimal.digits[decimal.count++] = '0';
        ++decimal.point;
    }
    ++decimal.digits[decimal.count - 1];
}

FloatRead read_float(std::string_view text) {
    std::string_view rest = text;
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\n\v\f\r"), rest.size()));
    const bool negative = skip_sign(rest);

    Decimal number;
    number.point = 0;
    const int whole_digits = read_digits(rest, number);
    const int fraction_digits = skip_one_of(rest, ".") ? read_digits(rest, number) : 0;
    if (whole_digits + fraction_digits == 0) return {};
    number.point += whole_digits + read_exponent(rest);
    trim_zeros(number);

    const float magnitude = nearest_float(number);
    return {negative ? -magnitude : magnitude, text.size() - rest.size()};
}

}  // namespace ws
