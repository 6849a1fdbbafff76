#include "core/sandbox/decimal.hpp"

#include <cmath>
#include <cstdio>
#include <string>

#include <gtest/gtest.h>

#include "core/sandbox/floats.hpp"

namespace ws::test {
namespace {

void expect_as_strtof(const std::string& text) {
    char* end = nullptr;
    const float reference = std::strtof(text.c_str(), &end);
    const FloatRead read = read_float(text);
    EXPECT_EQ(bits_of(read.value), bits_of(reference)) << text;
    EXPECT_EQ(read.length, end - text.c_str()) << text;
}

std::string printed(const char* format, double x) {
    std::array<char, 400> text{};
    std::snprintf(text.data(), text.size(), format, x);
    return text.data();
}

TEST(Decimal, ReadsAsFarAsTheNumberGoes) {
    for (const char* text : {"",
                             ".",
                             "-",
                             "e5",
                             "+.e1",
                             "1",
                             "-0",
                             " \t+1.",
                             ".5x",
                             "1e",
                             "1e+",
                             "1E-2.5",
                             "1.2.3",
                             "+-1",
                             "007.500",
                             "0.000e9",
                             "1e38",
                             "1e39",
                             "1e-45",
                             "7e-46",
                             "1e99999999999",
                             "1e-99999999999"}) {
        expect_as_strtof(text);
    }
}

TEST(Decimal, ReadsVeryLongNumbers) {
    const std::string zeros(5000, '0');
    expect_as_strtof("0." + zeros + "25e5001");
    expect_as_strtof("25" + zeros + "e-5001");
    expect_as_strtof("16777217." + zeros);
    expect_as_strtof("16777217." + zeros + "1");
}

TEST(Decimal, RoundsCorrectlyAtAndAroundHalfway) {
    for (const float x : sample_floats(5000, 5)) {
        if (!is_finite(x) || HasFailure()) continue;
        const double halfway = std::abs(x) + std::ldexp(0.5, binary_of(x).exponent);
        expect_as_strtof(printed("%.9g", x));
        expect_as_strtof(printed("%.3f", x));
        expect_as_strtof(printed("%.150e", halfway));
        expect_as_strtof(printed("%.150e", std::nextafter(halfway, 0.0)));
        expect_as_strtof(printed("%.20e", std::nextafter(halfway, HUGE_VAL)));
    }
}

}  // namespace
}  // namespace ws::test
