#pragma once
// BLAKE2s-256 without a key, as RFC 7693 defines it. The last block is compressed differently from the rest,
// so a full block waits in the buffer until more input shows that it is not the last.

#include <array>

#include "core/base/units.hpp"

namespace ws {

using Digest = std::array<Byte, 32>;

class Blake2s {
public:
    Blake2s();

    void add(Bytes bytes);

    /// Nothing can be added afterwards.
    Digest finish();

private:
    void compress(bool last);

    std::array<std::uint32_t, 8> state_;
    std::array<Byte, 64> block_{};
    std::size_t filled_ = 0;
    std::uint64_t length_ = 0;
};

Digest blake2s(Bytes bytes);

}  // namespace ws
