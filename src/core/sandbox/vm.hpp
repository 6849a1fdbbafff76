#pragma once
// One Lua state, contained: it lives in one block, counts its work, and gives the same results everywhere.
//
// A limit is not a Lua error. Reaching one jumps straight out to `guard`, past every pcall and __close, and
// the state is never used or closed again: its owner drops the block.

#include <csetjmp>
#include <cstddef>

#include "core/base/heap.hpp"
#include "core/base/problem.hpp"
#include "core/sandbox/lua.hpp"

namespace ws {

class Vm : LuaMachine {
public:
    /// The block that a state with this memory limit needs: the limit, its headroom and the allocator's own.
    static std::size_t block_bytes(int memory_limit);

    /// Builds a state in `block`, with the safe parts of the base, string, table and math libraries as its
    /// globals, and `unlimited` fuel. `owner` is for the bindings to find their way back.
    static Vm& create(Block block, int memory_limit, void* owner);

    /// The machine that a state, or any of its threads, belongs to. It costs a load or two.
    static Vm& of(lua_State* lua) { return *static_cast<Vm*>(luai_machine(lua)); }

    lua_State* state() const { return state_; }
    void* owner() const { return owner_; }

    /// Runs `body()`, which may use the state. False if a limit, `stop` or an unprotected Lua error ended
    /// it, or an earlier one; `problem` then says why. Guards of one machine do not nest.
    template <typename Body>
    [[nodiscard]] bool guard(Body body) {
        return guard([](void* erased) { (*static_cast<Body*>(erased))(); }, &body);
    }
    const Problem& problem() const { return problem_; }
    bool stopped() const { return stopped_; }

    /// Leaves through `guard` with this problem.
    [[noreturn]] void stop(const Problem& problem);

    /// Instructions left. Spending more than there is stops the machine with `work_limit`, at the running
    /// line, and a sentence that quotes `allowance`: what the running code started with.
    struct Fuel {
        int left = 0;
        int allowance = 0;
    };
    static constexpr Fuel unlimited{1 << 30, 1 << 30};
    Fuel fuel() const { return {LuaMachine::fuel, allowance_}; }
    void set_fuel(Fuel fuel) {
        LuaMachine::fuel = fuel.left;
        allowance_ = fuel.allowance;
    }

    /// Spends fuel for work that the engine does on a script's behalf. Lua's API charges too, for growing a
    /// table or making a long string, so between scripts the engine runs on `unlimited`.
    static void charge(lua_State* lua, int work) { luai_charge(lua, work); }

    /// Bytes that Lua has asked for and not freed, garbage included.
    int memory_used() const { return memory_used_; }

    /// Collects everything, and stops the machine if what is left is over the limit. Call it inside `guard`.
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
    friend void ::luai_stop_for_work(lua_State* lua);
    friend void ::luai_stop_for_memory(lua_State* lua);
    friend void ::luai_stop_for_string(lua_State* lua);
    friend int ::luai_next_collection(lua_State* lua, int live);
    friend void ::luai_check_memory(lua_State* lua);

    Vm(Block heap, int memory_limit, void* owner);
    static void* reallocate(void* machine, void* chunk, std::size_t old_bytes, std::size_t new_bytes);
    bool guard(void (*body)(void*), void* argument);

    /// Stops at the line being compiled, or else at the running one.
    [[noreturn]] void stop_here(lua_State* lua, ProblemId id, Pieces message);

    int allowance_ = unlimited.allowance;
    int memory_limit_;
    int memory_used_ = 0;
    bool stopped_ = false;
    lua_State* state_ = nullptr;
    void* owner_;
    std::jmp_buf* exit_ = nullptr;
    std::string_view compiled_path_;  ///< Empty unless `compile` is running.
    Heap heap_;
    Problem problem_;
};

}  // namespace ws
