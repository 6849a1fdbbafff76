#include "core/sandbox/format.hpp"

#include <algorithm>

#include "core/sandbox/decimal.hpp"

namespace ws {
namespace {

/// What stands between a % and its letter.
struct Conversion {
    bool left = false;
    bool zeros = false;
    bool alternate = false;
    std::string_view plus;  ///< What a number that is not negative starts with.
    int width = 0;
    int precision = -1;
    char letter = 0;

    bool capitals() const { return letter < 'a'; }
};

struct Letters {
    std::span<char> room;
    int size = 0;

    int left() const { return static_cast<int>(room.size()) - 1 - size; }

    void put(char letter) {
        if (left() > 0) room[size++] = letter;
    }

    void put(std::string_view text) {
        for (const char letter : text) put(letter);
    }

    void insert(int at, int count, char filler) {
        count = std::min(count, left());
        if (count <= 0) return;
        std::copy_backward(room.begin() + at, room.begin() + size, room.begin() + size + count);
        std::fill_n(room.begin() + at, count, filler);
        size += count;
    }
};

int read_count(const char*& format) {
    int count = 0;
    for (; *format >= '0' && *format <= '9'; ++format) count = count * 10 + (*format - '0');
    return count;
}

bool read_flag(char letter, Conversion& conversion) {
    switch (letter) {
    case '-': conversion.left = true; break;
    case '0': conversion.zeros = true; break;
    case '#': conversion.alternate = true; break;
    case '+': conversion.plus = "+"; break;
    case ' ': conversion.plus = conversion.plus.empty() ? " " : conversion.plus; break;
    default: return false;
    }
    return true;
}

Conversion read_conversion(const char*& format) {
    Conversion conversion;
    while (read_flag(*format, conversion)) ++format;
    conversion.width = read_count(format);
    if (*format == '.') conversion.precision = read_count(++format);
    conversion.letter = *format++;
    return conversion;
}

template <unsigned Base>
void put_digits(Letters& output, unsigned number, int at_least, bool capitals = false) {
    const int start = output.size;
    const char* digits = capitals ? "0123456789ABCDEF" : "0123456789abcdef";
    for (; number != 0 || output.size - start < std::min(at_least, output.size - start + output.left());
         number /= Base) {
        output.put(digits[number % Base]);
    }
    std::reverse(output.room.begin() + start, output.room.begin() + output.size);
}

// The next two return where padding zeros go, which is after any sign or 0x, or `no_zeros`.
constexpr int no_zeros = -1;

int put_integer(Letters& output, const Conversion& conversion, int number) {
    const bool is_signed = conversion.letter == 'd' || conversion.letter == 'i';
    const bool hexadecimal = conversion.letter == 'x' || conversion.letter == 'X';
    const auto bits = static_cast<unsigned>(number);
    if (is_signed) output.put(number < 0 ? "-" : conversion.plus);
    if (hexadecimal && conversion.alternate && number != 0) output.put(conversion.capitals() ? "0X" : "0x");

    const int start = output.size;
    const int at_least = conversion.precision < 0 ? 1 : conversion.precision;
    if (hexadecimal) {
        put_digits<16>(output, bits, at_least, conversion.capitals());
    } else if (conversion.letter == 'o') {
        put_digits<8>(output, bits, at_least);
        if (conversion.alternate && (output.size == start || output.room[start] != '0'))
            output.insert(start, 1, '0');
    } else {
        put_digits<10>(output, is_signed && number < 0 ? 0 - bits : bits, at_least);
    }
    return conversion.precision < 0 ? start : no_zeros;
}

void put_fixed(Letters& output, const Decimal& decimal, int point, int places, bool always_point) {
    for (int index = std::min(point - 1, 0); index < point; ++index) output.put(decimal.digit(index));
    if (places > 0 || always_point) output.put('.');
    for (int index = point; index < point + places; ++index) output.put(decimal.digit(index));
}

void put_scientific(Letters& output, const Conversion& conversion, const Decimal& decimal, int places) {
    put_fixed(output, decimal, 1, places, conversion.alternate);
    const int exponent = decimal.point - 1;
    output.put(conversion.capitals() ? 'E' : 'e');
    output.put(exponent < 0 ? '-' : '+');
    put_digits<10>(output, std::max(exponent, -exponent), 2);
}

void put_magnitude(Letters& output, const Conversion& conversion, Decimal decimal) {
    const int precision = conversion.precision < 0 ? 6 : conversion.precision;
    if (conversion.letter == 'f') {
        round_to(decimal, decimal.point + precision);
        return put_fixed(output, decimal, decimal.point, precision, conversion.alternate);
    }
    if (conversion.letter == 'e' || conversion.letter == 'E') {
        round_to(decimal, 1 + precision);
        return put_scientific(output, conversion, decimal, precision);
    }
    const int significant = std::max(precision, 1);
    round_to(decimal, significant);
    const int shown = conversion.alternate ? significant : decimal.count;
    if (decimal.point < -3 || decimal.point > significant)
        return put_scientific(output, conversion, decimal, shown - 1);
    put_fixed(output, decimal, decimal.point, shown - decimal.point, conversion.alternate);
}

int put_float(Letters& output, const Conversion& conversion, float number) {
    output.put(has_sign(number) && !is_nan(number) ? "-" : conversion.plus);
    if (!is_finite(number)) {
        const char* const names[2][2] = {{"inf", "INF"}, {"nan", "NAN"}};
        output.put(names[is_nan(number) ? 1 : 0][conversion.capitals() ? 1 : 0]);
        return no_zeros;
    }
    const int start = output.size;
    put_magnitude(output, conversion, decimal_of(number));
    return start;
}

void put_string(Letters& output, const Conversion& conversion, const char* text) {
    for (int index = 0; index != conversion.precision && text[index] != '\0'; ++index)
        output.put(text[index]);
}

void pad(Letters& output, const Conversion& conversion, int start, int zeros_at) {
    const int missing = conversion.width - (output.size - start);
    if (conversion.left) return output.insert(output.size, missing, ' ');
    if (conversion.zeros && zeros_at != no_zeros) return output.insert(zeros_at, missing, '0');
    output.insert(start, missing, ' ');
}

}  // namespace

int format_text(std::span<char> room, const char* format, std::va_list values) {
    Letters output{room};
    while (*format != '\0') {
        if (*format != '%') {
            output.put(*format++);
            continue;
        }
        const Conversion conversion = read_conversion(++format);
        const int start = output.size;
        int zeros_at = no_zeros;
        switch (conversion.letter | ' ') {
        case 'c': output.put(static_cast<char>(va_arg(values, int))); break;
        case 's': put_string(output, conversion, va_arg(values, const char*)); break;
        case 'e':
        case 'f':
        case 'g': zeros_at = put_float(output, conversion, static_cast<float>(va_arg(values, double))); break;
        default: zeros_at = put_integer(output, conversion, va_arg(values, int)); break;
        }
        pad(output, conversion, start, zeros_at);
    }
    room[output.size] = '\0';
    return output.size;
}

}  // namespace ws
