#include "pack/gamma.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ws {
namespace {

/// By Newton's method, since `pow` differs from one PC's library to the next.
constexpr double fifth_root(double value) {
    double root = 1;
    for (int step = 0; step < 24; ++step) root = (4 * root + value / (root * root * root * root)) / 5;
    return root;
}

constexpr double light_of(double level) {
    const double srgb = level / 255;
    const double base = (srgb + 0.055) / 1.055;
    return srgb <= 0.04045 ? srgb / 12.92 : base * base * fifth_root(base * base);
}

/// The light halfway from each level to the next.
constexpr std::array<double, 255> borders = [] {
    std::array<double, 255> lights{};
    for (int level = 0; level < 255; ++level) lights[level] = light_of(level + 0.5);
    return lights;
}();

}  // namespace

double to_linear(double srgb) {
    return light_of(std::round(std::clamp(srgb, 0.0, 1.0) * 255));
}

double to_srgb(double linear) {
    return static_cast<double>(std::upper_bound(borders.begin(), borders.end(), linear) - borders.begin()) /
           255;
}

}  // namespace ws
