#pragma once

#include "core/base/text.hpp"

namespace ws::gx {

/// Stops everything, and writes the cause on the screen and in the log.
[[noreturn]] void crash(Pieces cause);

/// The same, for an end that is no fault.
[[noreturn]] void halt(std::string_view title, std::string_view text);

}  // namespace ws::gx
