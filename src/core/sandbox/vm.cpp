#include "core/sandbox/vm.hpp"

#include <algorithm>

#include "core/base/arena.hpp"
#include "core/base/limits.hpp"

extern "C" {
#include <lualib.h>
}

namespace ws {
namespace {

static_assert(luai_longest_string == limits::string_bytes);

/// Memory is only measured when the allocator refuses, so data can pass the limit unseen, by up to the
/// headroom. A PC therefore has half the headroom, and a 32-bit machine stops only past all that a PC can
/// ever hold. No object is larger there, so what fits on a PC fits on it.
int headroom_for(int memory_limit) {
    return memory_limit / (sizeof(void*) == 8 ? 8 : 4);
}

int most_after_collecting(int memory_limit) {
    return memory_limit + headroom_for(memory_limit) - memory_limit / 8;
}

void open_libraries(lua_State* lua) {
    luaopen_base(lua);
    for (const luaL_Reg& library :
         {luaL_Reg{"string", luaopen_string}, {"table", luaopen_table}, {"math", luaopen_math}}) {
        library.func(lua);
        lua_setglobal(lua, library.name);
    }
    lua_settop(lua, 0);
}

std::string_view text_on_top(lua_State* lua) {
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, -1, &size);
    return {text, size};
}

/// Moves the "path:line: " that starts a message into the problem's place, given the length of the path.
bool split_place(std::string_view text, std::size_t path_size, Problem& problem) {
    if (path_size >= text.size() || text[path_size] != ':') return false;
    const std::size_t end = text.find_first_not_of("0123456789", path_size + 1);
    if (end == path_size + 1 || end == std::string_view::npos) return false;
    const std::string_view place{text.data(), end};
    text.remove_prefix(end);
    if (!text.starts_with(": ")) return false;
    text.remove_prefix(2);
    problem.place = {place};
    problem.message = {text};
    return true;
}

}  // namespace

std::size_t Vm::block_bytes(int memory_limit) {
    // A quarter is headroom. The other twelfth is for this object, the heap's bitmap, rounding and gaps.
    return static_cast<std::size_t>(memory_limit + memory_limit / 3) / Arena::alignment * Arena::alignment;
}

Vm::Vm(Block heap, int memory_limit, void* owner)
    : LuaMachine{.fuel = unlimited.left}, memory_limit_(memory_limit), owner_(owner), heap_(heap) {}

Vm& Vm::create(Block block, int memory_limit, void* owner) {
    // A PC leaves the other half of the headroom unused, so that gaps between objects also stop it first.
    const std::size_t unused = memory_limit / 4 - headroom_for(memory_limit);
    const Block heap = block.first(block.size() - unused).subspan(Arena::padded(sizeof(Vm)));
    Vm& vm = *new (block.data()) Vm(heap, memory_limit, owner);
    // If the libraries alone are over the limit, the machine is left stopped and its first guard says so.
    static_cast<void>(vm.guard([&vm] {
        vm.state_ = lua_newstate(reallocate, static_cast<LuaMachine*>(&vm));
        if (vm.state_ == nullptr) vm.stop({ProblemId::memory_limit, {}, {"there is no room for Lua"}});
        open_libraries(vm.state_);
    }));
    vm.set_fuel(unlimited);
    return vm;
}

/// A refusal is not yet a stop: Lua collects everything, calls `luai_check_memory` and asks again.
void* Vm::reallocate(void* machine, void* chunk, std::size_t old_bytes, std::size_t new_bytes) {
    Vm& vm = *static_cast<Vm*>(static_cast<LuaMachine*>(machine));
    if (chunk == nullptr) old_bytes = 0;  // Lua passes the new object's type there.
    const std::size_t others = vm.memory_used_ - old_bytes;
    if (new_bytes > vm.memory_limit_ + headroom_for(vm.memory_limit_) - others) return nullptr;

    void* result = nullptr;
    if (new_bytes != 0) {
        result =
            chunk == nullptr ? vm.heap_.allocate(new_bytes) : vm.heap_.resize(chunk, old_bytes, new_bytes);
        if (result == nullptr) return nullptr;
    } else if (chunk != nullptr) {
        vm.heap_.release(chunk, old_bytes);
    }
    vm.memory_used_ = static_cast<int>(others + new_bytes);
    return result;
}

bool Vm::guard(void (*body)(void*), void* argument) {
    if (stopped_) return false;
    std::jmp_buf exit;
    exit_ = &exit;
    if (setjmp(exit) == 0) body(argument);
    exit_ = nullptr;
    return !stopped_;
}

void Vm::stop(const Problem& problem) {
    problem_ = problem;
    stopped_ = true;
    std::longjmp(*exit_, 1);
}

void Vm::stop_here(lua_State* lua, ProblemId id, Pieces message) {
    if (parsed_line != nullptr) stop({id, {compiled_path_, ":", *parsed_line}, message});
    if (!compiled_path_.empty()) stop({id, {compiled_path_}, message});
    stop({id, where(resumed != nullptr ? resumed : lua), message});
}

void Vm::collect() {
    lua_gc(state_, LUA_GCCOLLECT);
    luai_check_memory(state_);
}

bool Vm::compile(lua_State* lua, std::string_view source, std::string_view path, Problem& problem) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (source.starts_with(byte_order_mark)) source.remove_prefix(byte_order_mark.size());
    const Text<LUA_IDSIZE> name{"=", path};

    // The parser uses tables and strings, which charge fuel, but compiling is free.
    Vm& vm = of(lua);
    const Fuel before = vm.fuel();
    vm.set_fuel(unlimited);
    vm.compiled_path_ = path;
    const int status = luaL_loadbufferx(lua, source.data(), source.size(), name.c_str(), "t");
    vm.compiled_path_ = {};
    vm.set_fuel(before);
    if (status == LUA_OK) return true;

    problem = {ProblemId::syntax_error, {path, ":1"}, {text_on_top(lua)}};
    if (source.starts_with(LUA_SIGNATURE[0]))
        problem.message = {"this is compiled Lua; use the source text instead"};
    split_place(text_on_top(lua), name.size() - 1, problem);
    // What a web page or a word processor puts in pasted code starts with one of these bytes.
    if (problem.message.view().ends_with("'<\\194>'") || problem.message.view().ends_with("'<\\226>'"))
        problem.message = {"there is a no-break space, a curly quote or the like; type it again in ASCII"};
    lua_pop(lua, 1);
    return false;
}

Place Vm::where(lua_State* thread) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.currentline >= 0) return {frame.short_src, ":", std::max(frame.currentline, 1)};
    }
    return {};
}

Problem Vm::describe_error(lua_State* thread) {
    Problem problem{ProblemId::script_error, where(thread)};
    // A thread that could not even start has no line, but the one that started it has.
    if (problem.place.empty() && of(thread).resumed != nullptr) problem.place = where(of(thread).resumed);
    if (lua_type(thread, -1) == LUA_TSTRING) {
        const std::string_view text = text_on_top(thread);
        constexpr std::string_view extension = ".lua";
        const std::string_view path{text.data(), std::min(text.find(':'), text.size())};
        if (!path.ends_with(extension) || !split_place(text, path.size(), problem)) problem.message = {text};
    } else if (lua_isinteger(thread, -1) != 0) {
        problem.message = {"error ", lua_tointeger(thread, -1)};
    } else {
        problem.message = {"error() was given a ", luaL_typename(thread, -1),
                           " value; give it a string that says what went wrong"};
    }
    return problem;
}

}  // namespace ws

using ws::ProblemId;
using ws::Vm;
using ws::limits::kilobyte;

void luai_stop_for_work(lua_State* lua) {
    Vm& vm = Vm::of(lua);
    vm.stop_here(lua, ProblemId::work_limit,
                 {"ran for more than ", vm.allowance_,
                  " instructions without waiting; call task.wait(1) in long loops"});
}

void luai_stop_for_memory(lua_State* lua) {
    Vm& vm = Vm::of(lua);
    vm.stop_here(lua, ProblemId::memory_limit,
                 {"scripts need more than ", vm.memory_limit_ / kilobyte,
                  " KB of memory; look for a table that only grows, and set what you no longer need to nil"});
}

void luai_stop_for_string(lua_State* lua) {
    Vm::of(lua).stop_here(lua, ProblemId::string_limit,
                          {"made a string longer than ", luai_longest_string / kilobyte,
                           " KB; keep long text as a list of shorter strings"});
}

void luai_stop_for_error(lua_State* lua) {
    Vm::of(lua).stop(Vm::describe_error(lua));
}

int luai_next_collection(lua_State* lua, int live) {
    const int limit = Vm::of(lua).memory_limit_;
    return live + std::min(live, std::clamp((limit - live) / 2, limit / 8, limit / 4));
}

void luai_check_memory(lua_State* lua) {
    const Vm& vm = Vm::of(lua);
    if (vm.memory_used_ > ws::most_after_collecting(vm.memory_limit_)) luai_stop_for_memory(lua);
}
