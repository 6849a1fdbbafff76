#pragma once
// What the server and a client do alike with their Lua state.

#include "core/api/context.hpp"

namespace ws {

/// Tells why the context's machine has stopped.
void report_stop(const Context& context);

/// Runs `body(lua)`. If that stops the machine, it reports why and returns false.
template <typename Body>
[[nodiscard]] bool run_guarded(Context& context, Body body) {
    Vm& vm = *context.vm;
    if (vm.guard([&] { body(vm.state()); })) return true;
    report_stop(context);
    return false;
}

/// Runs the role's `main.lua`, if there is one.
void run_main_script(lua_State* lua);

/// With `strict` it also measures memory exactly, and reports a tick that went over its budget.
void end_tick(lua_State* lua, bool strict);

}  // namespace ws
