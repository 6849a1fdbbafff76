#pragma once
// One contestant of the Lua benchmark. lua_machine.cpp is built twice, once against Lua without its metering.

#include <functional>
#include <string_view>

namespace ws::bench {

/// Runs that many ticks, and returns the number that the last one returned.
using Ticks = std::function<double(int count)>;

/// `source` returns the function to call each tick. A `hook_period` above 0 adds a count hook.
Ticks metered_machine(std::string_view source, int hook_period);
__attribute__((visibility("default"))) Ticks unmetered_machine(std::string_view source, int hook_period);

}  // namespace ws::bench
