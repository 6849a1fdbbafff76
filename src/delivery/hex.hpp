#pragma once

#include <string>

#include "core/base/units.hpp"

namespace ws {

inline std::string to_hex(Bytes bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const Byte byte : bytes) hex += {digits[byte >> 4], digits[byte & 15]};
    return hex;
}

/// False unless it is two small hex digits for each byte.
[[nodiscard]] inline bool from_hex(std::string_view hex, Block bytes) {
    if (hex.size() != 2 * bytes.size()) return false;
    const auto digit = [](char letter) { return letter <= '9' ? letter - '0' : letter - 'a' + 10; };
    for (std::size_t at = 0; at < bytes.size(); ++at)
        bytes[at] = static_cast<Byte>(16 * digit(hex[2 * at]) + digit(hex[2 * at + 1]));
    return to_hex(bytes) == hex;
}

}  // namespace ws
