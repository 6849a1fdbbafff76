#pragma once

#include <cstdint>

namespace ws {

/// A slot, and which of that slot's occupants is meant, so a stale id is never another thing.
template <typename Thing>
struct Id {
    std::uint16_t index = 0;
    std::uint32_t generation = 0;  ///< 0 for the null id.

    explicit operator bool() const { return generation != 0; }
    friend constexpr bool operator==(Id, Id) = default;
};

using NodeId = Id<struct Node>;
using SceneId = Id<struct Scene>;
using PlayerId = Id<struct Player>;

}  // namespace ws
