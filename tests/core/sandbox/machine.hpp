#pragma once
// A Vm with just enough around it to run a script: print, task.spawn and task.wait, and a way to collect.

#include <memory>
#include <string>

#include "core/base/limits.hpp"
#include "core/sandbox/vm.hpp"

namespace ws::test {

struct Outcome {
    std::string printed;  ///< Values are joined by spaces, and calls by newlines.
    bool failed = false;
    Problem problem;
    int work = 0;

    /// What was printed, then any "place: message".
    std::string text() const {
        if (!failed) return printed;
        return printed + (printed.empty() ? "" : "\n") + problem.place.c_str() + ": " +
               problem.message.c_str();
    }
    bool ended_by(ProblemId id) const { return failed && problem.id == id; }
};

class Machine {
public:
    explicit Machine(int memory_limit = limits::server_memory)
        : block_(new Byte[Vm::block_bytes(memory_limit)]),
          vm_(Vm::create({block_.get(), Vm::block_bytes(memory_limit)}, memory_limit, this)) {}

    Vm& vm() { return vm_; }
    lua_State* lua() { return vm_.state(); }

    /// Runs a script in a coroutine to its end. Each wait is over at once, and starts a handler's allowance.
    Outcome run(std::string_view source, int work = limits::loading_work,
                std::string_view path = "main.lua") {
        outcome_ = {};
        if (!vm_.guard([&] { start(source, work, path); })) {
            outcome_.failed = true;
            outcome_.problem = vm_.problem();
        }
        outcome_.work += vm_.fuel().allowance - vm_.fuel().left;
        vm_.set_fuel(Vm::unlimited);
        return outcome_;
    }

private:
    static Machine& of(lua_State* lua) { return *static_cast<Machine*>(Vm::of(lua).owner()); }

    static int print(lua_State* lua) {
        std::string& printed = of(lua).outcome_.printed;
        if (!printed.empty()) printed += '\n';
        for (int index = 1, count = lua_gettop(lua); index <= count; ++index) {
            const char* text = luaL_tolstring(lua, index, nullptr);
            printed.append(index > 1 ? " " : "").append(text);
            lua_pop(lua, 1);
        }
        return 0;
    }

    static int spawn(lua_State* lua) {
        lua_State* thread = lua_newthread(lua);
        lua_pushvalue(lua, 1);
        lua_xmove(lua, thread, 1);
        resume(thread, lua);
        return 0;
    }

    static int wait(lua_State* lua) { return lua_yield(lua, 0); }

    static int collect(lua_State* lua) {
        Vm::of(lua).collect();
        return 0;
    }

    /// True if it is waiting.
    static bool resume(lua_State* thread, lua_State* from) {
        int results = 0;
        const int status = lua_resume(thread, from, 0, &results);
        if (status > LUA_YIELD) Vm::of(thread).stop(Vm::describe_error(thread));
        return status == LUA_YIELD;
    }

    void start(std::string_view source, int work, std::string_view path) {
        lua_settop(lua(), 0);
        lua_register(lua(), "print", print);
        lua_register(lua(), "collect", collect);
        const luaL_Reg task[] = {{"spawn", spawn}, {"wait", wait}, {nullptr, nullptr}};
        luaL_newlib(lua(), task);
        lua_setglobal(lua(), "task");

        lua_State* thread = lua_newthread(lua());
        vm_.set_fuel({work, work});
        outcome_.failed = !Vm::compile(thread, source, path, outcome_.problem);
        while (!outcome_.failed && resume(thread, lua())) {
            outcome_.work += vm_.fuel().allowance - vm_.fuel().left;
            vm_.set_fuel({limits::handler_work, limits::handler_work});
        }
    }

    std::unique_ptr<Byte[]> block_;
    Vm& vm_;
    Outcome outcome_;
};

inline Outcome run(std::string_view source, int work = limits::loading_work) {
    return Machine().run(source, work);
}

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

}  // namespace ws::test
