#pragma once

#include "core/base/geometry.hpp"

namespace ws {

/// A running hash of 32-bit values, never of struct bytes, so padding and byte order cannot reach it. It is
/// for noticing that two runs differ; packages use BLAKE2s.
class StateHash {
public:
    void add(std::uint32_t value) {
        state_ = (state_ ^ value) * 0x9e3779b97f4a7c15;
        state_ ^= state_ >> 29;
    }

    void add(int value) { add(static_cast<std::uint32_t>(value)); }
    void add(bool value) { add(value ? 1 : 0); }

    void add(Vec3 value) {
        for (const int part : {value.x, value.y, value.z}) add(part);
    }

    void add(const Pose& pose) {
        add(pose.pos);
        add(pose.rot);
    }

    void add(Bytes bytes) {
        add(static_cast<std::uint32_t>(bytes.size()));
        for (const Byte byte : bytes) add(int{byte});
    }

    void add(const StateHash& other) {
        add(static_cast<std::uint32_t>(other.state_));
        add(static_cast<std::uint32_t>(other.state_ >> 32));
    }

    std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0x7773363468617368;
};

}  // namespace ws
