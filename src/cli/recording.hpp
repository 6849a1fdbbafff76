#pragma once

#include <string>
#include <vector>

#include "core/session/replay.hpp"

namespace ws {

/// A replay as it is being made.
class Recording {
public:
    Recording(const Digest& content, std::uint32_t seed, int players);

    void add(std::span<const Controls> controls, std::uint64_t hash);
    [[nodiscard]] bool save(const std::string& path, Reporter& reporter) const;

private:
    ReplayHeader header_;
    ReplayTick last_;
    std::vector<Byte> ticks_;
};

}  // namespace ws
