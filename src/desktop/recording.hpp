#pragma once

#include <string>
#include <vector>

#include "core/session/replay.hpp"
#include "core/session/session.hpp"

namespace ws {

/// A replay as it is being made.
class Recording {
public:
    Recording(const Digest& content, const SessionOptions& options);

    void add(std::span<const Controls> controls, std::uint64_t hash);
    [[nodiscard]] bool save(const std::string& path, Reporter& reporter) const;

private:
    ReplayHeader header_;
    ReplayTick last_;
    std::vector<Byte> ticks_;
};

}  // namespace ws
