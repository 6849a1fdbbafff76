#include "lua_machine.hpp"

#include <memory>
#include <stdexcept>
#include <vector>

#include "core/base/limits.hpp"
#include "core/sandbox/vm.hpp"

namespace ws::bench {
namespace {

/// The least that a hook which meters must do.
void count_hook(lua_State* lua, lua_Debug* /*event*/) {
    Vm::charge(lua, lua_gethookcount(lua));
}

template <typename Body>
void guarded(Vm& vm, Body body) {
    vm.set_fuel(Vm::unlimited);
    if (!vm.guard(body)) throw std::runtime_error(vm.problem().message.c_str());
}

}  // namespace

Ticks WS_MACHINE(std::string_view source, int hook_period) {
    const auto block = std::make_shared<std::vector<Byte>>(Vm::block_bytes(limits::server_memory));
    Vm& vm = Vm::create(*block, limits::server_memory, nullptr);
    lua_State* lua = vm.state();
    guarded(vm, [&] {
        Problem problem;
        if (!Vm::compile(lua, source, "workload.lua", problem)) vm.stop(problem);
        lua_call(lua, 0, 1);
    });
    if (hook_period > 0) lua_sethook(lua, count_hook, LUA_MASKCOUNT, hook_period);

    return [block, &vm, lua](int count) {
        guarded(vm, [&] {
            for (int tick = 0; tick < count; ++tick) {
                lua_settop(lua, 1);
                lua_pushvalue(lua, 1);
                lua_pushinteger(lua, tick);
                lua_call(lua, 1, 1);
            }
        });
        return lua_tonumber(lua, -1);
    };
}

}  // namespace ws::bench
