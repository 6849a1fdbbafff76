#pragma once

#include "core/ui/ui_list.hpp"

namespace ws {

/// A colour as three 16-bit lanes of one number, so that one multiplication scales all of it.
using Lanes = std::uint64_t;

constexpr Lanes lanes_of(std::uint32_t pixel) {
    return (pixel & 0xff00ffU) | Lanes{pixel & 0xff00U} << 24;
}

/// `share` of 256 of the first colour, and the rest of the second.
constexpr std::uint32_t mix(Lanes first, Lanes second, unsigned share) {
    const Lanes mixed = ((first - second) * share + (second << 8)) >> 8 & 0xff'00ff'00ffU;
    return static_cast<std::uint32_t>(mixed | mixed >> 24);
}

constexpr std::uint32_t pixel_of(Color color) {
    return std::uint32_t{color.r} << 16 | std::uint32_t{color.g} << 8 | color.b;
}

constexpr unsigned share_of(Opacity opacity) {
    return 64 * static_cast<unsigned>(opacity);
}

}  // namespace ws
