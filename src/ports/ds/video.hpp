#pragma once

#include "core/base/units.hpp"
#include "ports/ds/registers.hpp"

namespace ws::ds {

/// Five bits each, with red lowest.
constexpr std::uint32_t packed(Color color) {
    return static_cast<std::uint32_t>(color.r >> 3 | color.g >> 3 << 5 | color.b >> 3 << 10);
}

/// What each bank of video memory, from A, is used as.
inline constexpr Register8 bank_use{0x04000240};
inline constexpr std::uint8_t bank_for_cpu = 0x80;

inline constexpr Register32 power{0x04000304};
inline constexpr std::uint32_t all_powered_with_3d_on_top = 0x820f;

}  // namespace ws::ds
