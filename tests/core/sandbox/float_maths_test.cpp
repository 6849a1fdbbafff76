#include "core/sandbox/float_maths.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "core/sandbox/floats.hpp"

namespace ws::test {
namespace {

constexpr std::size_t samples = 50'000;
constexpr double exact = 0;
constexpr double close = 1e-10;

/// Whether ours is what rounding gives for some number within `error` of the reference, sign of zero
/// included.
bool agrees(float ours, double reference, double error) {
    if (std::isnan(reference)) return is_nan(ours);
    return bits_of(ours) == bits_of(static_cast<float>(reference * (1 - error))) ||
           bits_of(ours) == bits_of(static_cast<float>(reference * (1 + error)));
}

void compare(float (*ours)(float), double (*reference)(double), double error) {
    for (const float x : sample_floats(samples, 1)) {
        ASSERT_TRUE(agrees(ours(x), reference(x), error))
            << x << " gave " << ours(x) << ", not " << reference(x);
    }
}

void compare(float (*ours)(float, float), double (*reference)(double, double), double error) {
    const auto check = [&](float x, float y) {
        EXPECT_TRUE(agrees(ours(x, y), reference(x, y), error)) << x << ", " << y << " gave " << ours(x, y);
    };
    for (const float x : awkward_floats()) {
        for (const float y : awkward_floats()) check(x, y);
    }
    const std::vector<float> xs = sample_floats(samples, 2);
    const std::vector<float> ys = sample_floats(samples, 3);
    for (std::size_t index = 0; index < samples && !testing::Test::HasFailure(); ++index)
        check(xs[index], ys[index]);
}

TEST(FloatMaths, RootsFloorsAndRemaindersAreExact) {
    compare(float_square_root, std::sqrt, exact);
    compare(float_floor, std::floor, exact);
    compare(float_remainder, std::fmod, exact);
}

TEST(FloatMaths, SplitsAndScalesExactly) {
    int step = 0;
    for (const float x : sample_floats(samples, 4)) {
        int ours = 0;
        int reference = 0;
        ASSERT_TRUE(agrees(float_split(x, ours), std::frexp(x, &reference), exact)) << x;
        ASSERT_EQ(ours, reference) << x;
        const int exponent = ++step % 701 - 350;
        ASSERT_TRUE(agrees(float_scale(x, exponent), std::ldexp(x, exponent), exact)) << x;
    }
}

TEST(FloatMaths, TrigonometryMatchesLibmForAnyAngle) {
    compare(float_sine, std::sin, close);
    compare(float_cosine, std::cos, close);
    compare(float_tangent, std::tan, close);
    compare(float_arc_sine, std::asin, close);
    compare(float_arc_cosine, std::acos, close);
    compare(float_arc_tangent, std::atan2, close);
}

TEST(FloatMaths, PowersAndLogarithmsMatchLibm) {
    compare(float_power, std::pow, close);
    compare(float_exponential, std::exp, close);
    compare(float_logarithm, std::log, close);
    compare(
        float_logarithm, [](double x, double base) { return std::log(x) / std::log(base); }, close);
}

TEST(FloatMaths, WholePowersAndTheirLogarithmsAreExact) {
    const auto real = [](int number) { return static_cast<float>(number); };
    for (int base = 2; base <= 100; ++base) {
        for (int exponent = 1, power = base; power < 1 << 24; ++exponent, power *= base) {
            EXPECT_EQ(float_power(real(base), real(exponent)), real(power));
            EXPECT_EQ(float_logarithm(real(power), real(base)), real(exponent));
        }
        EXPECT_EQ(float_power(real(base * base), 0.5F), real(base));
    }
}

}  // namespace
}  // namespace ws::test
