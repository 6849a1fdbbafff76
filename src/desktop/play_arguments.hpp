#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ws {

struct PlayArguments {
    std::string experience;
    std::string record;
    std::optional<std::uint32_t> seed;
    int players = 1;
    std::string renderer;  ///< "gl", "software", or empty for the better of them.
    bool shows_errors = false;
};

}  // namespace ws
