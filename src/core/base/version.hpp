#pragma once

#include <string_view>

namespace ws {

/// Players in one session, and a replay's hashes, need the same engine.
inline constexpr std::string_view engine_version = "0.1.0";

/// The newest Lua API that this engine offers.
inline constexpr int api_version = 1;

}  // namespace ws
