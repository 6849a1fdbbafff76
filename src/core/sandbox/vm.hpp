#pragma once
// One Lua state, contained: it lives in one block, counts its work, and gives the same results everywhere.
//
// A limit is not a Lua error. Reaching one jumps straight out to `guard`, past every pcall and __close, and
// the state is never used or closed again: its owner drops the block.

#include <cstddef>

#include "core/base/problem.hpp"
#include "core/sandbox/lua.hpp"

namespace ws {

class Vm {
public:
    /// The block that a state with this memory limit needs: the limit, its headroom and the allocator's own.
    static std::size_t block_bytes(int memory_limit);

    /// Builds a state in `block`, with the safe parts of the base, string, table and math libraries as its
    /// globals, and `unlimited` fuel. `owner` is for the bindings to find their way back.
    static Vm& create(Block block, int memory_limit, void* owner);

    /// The machine that a state, or any of its threads, belongs to. It costs a load or two.
    static Vm& of(lua_State* lua);

    lua_State* state() const;
    void* owner() const;

    /// Runs `body()`, which may use the state. False if a limit, `stop` or an unprotected Lua error ended
    /// it, or an earlier one; `problem` then says why. Guards of one machine do not nest.
    template <typename Body>
    [[nodiscard]] bool guard(Body body) {
        return guard([](void* erased) { (*static_cast<Body*>(erased))(); }, &body);
    }
    const Problem& problem() const;
    bool stopped() const;

    /// Leaves through `guard` with this problem.
    [[noreturn]] void stop(const Problem& problem);

    /// Instructions left. Spending more than there is stops the machine with `work_limit`, at the running
    /// line, and a sentence that quotes `allowance`: what the running code started with.
    struct Fuel {
        int left = 0;
        int allowance = 0;
    };
    static constexpr Fuel unlimited{1 << 30, 1 << 30};
    Fuel fuel() const;
    void set_fuel(Fuel fuel);

    /// Spends fuel for work that the engine does on a script's behalf.
    static void charge(lua_State* lua, int work);

    /// Bytes that Lua has asked for and not freed, garbage included.
    int memory_used() const;

    /// Collects everything, and stops the machine if what is left is over the limit.
    void collect();

    /// Compiles source text, never bytecode, and pushes the function. A byte order mark is skipped. On a
    /// syntax error it pushes nothing, fills `problem` with "path:line" and the cause, and returns false.
    [[nodiscard]] static bool compile(lua_State* lua, std::string_view source, std::string_view path,
                                      Problem& problem);

    /// "scripts/server/main.lua:12": the innermost line of script on this thread's stack, or nothing.
    static Place where(lua_State* thread);

    /// The error value on top of a thread that failed, as a `script_error` with a place. It runs no script.
    static Problem describe_error(lua_State* thread);

private:
    bool guard(void (*body)(void*), void* argument);
};

}  // namespace ws
