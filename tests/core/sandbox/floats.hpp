#pragma once

#include <limits>
#include <numbers>
#include <random>
#include <vector>

#include "core/sandbox/float_bits.hpp"

namespace ws::test {

inline std::vector<float> awkward_floats() {
    using Limits = std::numeric_limits<float>;
    std::vector<float> floats;
    for (const float x : {0.0F,
                          0.5F,
                          1.0F,
                          1.5F,
                          2.0F,
                          2.5F,
                          3.0F,
                          10.0F,
                          0.0001F,
                          9.9999995F,
                          999999.5F,
                          0.99999994F,
                          1.5707964F,
                          std::numbers::pi_v<float>,
                          8388607.5F,
                          16777215.0F,
                          16777216.0F,
                          Limits::denorm_min(),
                          Limits::min(),
                          Limits::max(),
                          Limits::infinity(),
                          Limits::quiet_NaN()}) {
        floats.insert(floats.end(), {x, -x});
    }
    return floats;
}

/// The awkward ones, then by turns any bits at all and the sort of number that a game has.
inline std::vector<float> sample_floats(std::size_t count, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<float> floats = awkward_floats();
    while (floats.size() < count) {
        floats.push_back(float_from(static_cast<std::uint32_t>(random())));
        floats.push_back(static_cast<float>(static_cast<int>(random())) /
                         static_cast<float>(1U << (24 + random() % 8)));
    }
    return floats;
}

}  // namespace ws::test
