#include "core/sandbox/format.hpp"

#include <array>
#include <climits>
#include <cstdio>
#include <string>

#include <gtest/gtest.h>

#include "core/sandbox/floats.hpp"
#include "core/sandbox/lua.hpp"

namespace ws::test {
namespace {

template <typename Value>
std::string formatted(const std::string& format, Value value) {
    std::array<char, 200> text{};
    return {text.data(),
            static_cast<std::size_t>(luai_format(text.data(), text.size(), format.c_str(), value))};
}

template <typename Value>
void expect_as_printf(const std::string& format, Value value) {
    std::array<char, 200> text{};
    std::snprintf(text.data(), text.size(), format.c_str(), value);
    EXPECT_EQ(formatted(format, value), text.data()) << format;
}

std::string random_format(std::mt19937& random, std::string_view flags, std::string_view letters) {
    std::string format = "%";
    for (const char flag : flags) {
        if (random() % 4 == 0) format += flag;
    }
    if (random() % 2 == 0) format += std::to_string(1 + random() % 30);
    if (random() % 4 != 0) format += "." + std::to_string(random() % (random() % 8 == 0 ? 100 : 9));
    return format + letters[random() % letters.size()];
}

TEST(Format, WritesFloatsAsPrintfDoes) {
    std::mt19937 random(6);
    for (const float x : sample_floats(20'000, 7)) {
        if (is_nan(x) || HasFailure()) continue;
        expect_as_printf("%.7g", x);
        expect_as_printf("%.0f", x);
        expect_as_printf(random_format(random, "-+#0 ", "eEf"), x);
        expect_as_printf(random_format(random, "-+0 ", "gG"), x);
    }
}

// glibc drops a digit here when rounding carries, so it cannot be the reference.
TEST(Format, KeepsTrailingZerosInTheAlternateForm) {
    EXPECT_EQ(formatted("%#g", 0.5), "0.500000");
    EXPECT_EQ(formatted("%#.2g", 99.875), "1.0e+02");
}

TEST(Format, WritesIntegersAsPrintfDoes) {
    std::mt19937 random(8);
    for (int round = 0; round < 1000 && !HasFailure(); ++round) {
        for (const int number : {0, 8, -1, INT_MIN, INT_MAX, static_cast<int>(random()) >> round % 32}) {
            expect_as_printf(random_format(random, "-+0 ", "di"), number);
            expect_as_printf(random_format(random, "-0", "u"), number);
            expect_as_printf(random_format(random, "-#0", "oxX"), number);
        }
    }
}

TEST(Format, WritesStringsAsPrintfDoes) {
    for (const char* format : {"%s", "%8s", "%-8s", "%.2s", "%5.0s", "<%2s>"})
        expect_as_printf(format, "text");
    expect_as_printf("%-3c", 'x');
}

TEST(Format, WritesNanWithoutASign) {
    EXPECT_EQ(formatted("%g", -std::numeric_limits<double>::quiet_NaN()), "nan");
    EXPECT_EQ(formatted("%05G", std::numeric_limits<double>::quiet_NaN()), "  NAN");
}

TEST(Format, StopsAtTheEndOfItsRoom) {
    for (const char* format : {"%300d", "%-300d", "%0300d", "%.300d"})
        EXPECT_EQ(formatted(format, 1).size(), 199);
    EXPECT_EQ(formatted("%.300f", 1.0).size(), 199);
}

}  // namespace
}  // namespace ws::test
