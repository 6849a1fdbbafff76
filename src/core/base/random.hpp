#pragma once

#include <cstdint>

namespace ws {

/// A seeded sequence that is the same on every platform: a counter with an odd stride, scrambled.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : counter_(scramble(seed)) {}

    std::uint32_t next() {
        return static_cast<std::uint32_t>(scramble(counter_ += 0x9e3779b97f4a7c15) >> 32);
    }

    /// From `low` to `high`, both included, each as likely as any other.
    int between(int low, int high) {
        const std::uint32_t span = static_cast<std::uint32_t>(high) - static_cast<std::uint32_t>(low);
        std::uint32_t mask = span;
        for (int shift = 1; shift < 32; shift *= 2) mask |= mask >> shift;
        std::uint32_t offset = next() & mask;
        while (offset > span) offset = next() & mask;
        return static_cast<int>(static_cast<std::uint32_t>(low) + offset);
    }

private:
    static std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t counter_;
};

}  // namespace ws
