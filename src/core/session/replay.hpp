#pragma once
// A replay: the seed, then each tick's controls and state hash. docs/stored-files.md has the layout.

#include "core/base/blake2s.hpp"
#include "core/base/byte_stream.hpp"
#include "core/base/limits.hpp"
#include "core/base/problem.hpp"
#include "core/input/controls.hpp"

namespace ws {

inline constexpr int replay_format_version = 1;

struct ReplayHeader {
    std::string_view engine;
    Digest content{};  ///< Of the package that it was recorded with.
    std::uint32_t seed = 0;
    int players = 1;
    Tick ticks = 0;
    Screen screen;  ///< When the players joined.
};

struct ReplayTick {
    std::array<Controls, limits::players> controls{};
    std::uint32_t hash = 0;  ///< The low half of the session's, after the tick.
};

/// The most that either writer below writes.
inline constexpr std::size_t largest_replay_record = 384;

void write_replay_header(ByteWriter& writer, const ReplayHeader& header);

/// `before` is the tick before, or all zeros for the first: only changes are stored.
void write_replay_tick(ByteWriter& writer, const ReplayTick& before, const ReplayTick& tick);

class ReplayReader {
public:
    /// Validates the whole of `bytes`, which must outlive the reader.
    [[nodiscard]] bool open(Bytes bytes, std::string_view file_name, Reporter& reporter);

    const ReplayHeader& header() const { return header_; }

    /// There are `header().ticks` of them.
    const ReplayTick& next();

private:
    ReplayHeader header_;
    ByteReader reader_{{}};
    ReplayTick tick_;
};

}  // namespace ws
