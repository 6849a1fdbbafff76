#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ws {

using Json = nlohmann::ordered_json;

/// Text from an experience need not be UTF-8.
inline void print_json(const Json& json) {
    fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
}

}  // namespace ws
