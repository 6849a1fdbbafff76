#include "core/sandbox/scheduler.hpp"

#include <algorithm>
#include <utility>

namespace ws {
namespace {

constexpr int wheel_slots = 32;
constexpr int most_idle_fibers = 8;

/// Enough for a playtest to solve a puzzle, while one that loops for ever fails within a second.
constexpr Vm::Fuel playtest_fuel{50'000'000, 50'000'000};

// A waiter's user values.
constexpr int what_it_runs = 1;
constexpr int its_task = 2;

// A job is this many entries of the queue, then its arguments.
constexpr int job_waiter = 1;
constexpr int job_tick = 2;
constexpr int job_arguments = 3;

int integer_at(lua_State* lua, int table, int key) {
    lua_rawgeti(lua, table, key);
    const auto value = static_cast<int>(lua_tointeger(lua, -1));
    lua_pop(lua, 1);
    return value;
}

void set_integer(lua_State* lua, int table, int key, int value) {
    lua_pushinteger(lua, value);
    lua_rawseti(lua, table, key);
}

void shorten(lua_State* lua, int list, int count, int kept) {
    for (int key = kept + 1; key <= count; ++key) {
        lua_pushnil(lua);
        lua_rawseti(lua, list, key);
    }
}

void push_copies(lua_State* lua, int first, int count) {
    luaL_checkstack(lua, count + LUA_MINSTACK, "too many values");
    for (int index = first; index < first + count; ++index) lua_pushvalue(lua, index);
}

/// Keeps the waiters of a list for which `keep(index of the waiter)` holds, and returns how many.
template <typename Keep>
int filter(lua_State* lua, int list, int count, Keep keep) {
    int kept = 0;
    for (int key = 1; key <= count; ++key) {
        lua_rawgeti(lua, list, key);
        if (keep(lua_gettop(lua)) && ++kept != key) {
            lua_rawseti(lua, list, kept);
        } else {
            lua_pop(lua, 1);
        }
    }
    shorten(lua, list, count, kept);
    return kept;
}

/// The wheel holds each slot's list, then each slot's count.
template <typename Keep>
void filter_timers(lua_State* lua, int slot, Keep keep) {
    push_stored(lua, Stored::timers);
    const int wheel = lua_gettop(lua);
    const int count = integer_at(lua, wheel, wheel_slots + slot + 1);
    if (count != 0) {
        lua_rawgeti(lua, wheel, slot + 1);
        set_integer(lua, wheel, wheel_slots + slot + 1, filter(lua, wheel + 1, count, keep));
    }
    lua_settop(lua, wheel - 1);
}

/// Where the function or the thread on top of the stack is, in its script.
Place place_of(lua_State* lua) {
    if (lua_isthread(lua, -1)) return Vm::where(lua_tothread(lua, -1));
    if (!lua_isfunction(lua, -1)) return {};
    // The engine wraps some handlers in a closure of its own.
    if (lua_iscfunction(lua, -1) == 0 || lua_getupvalue(lua, -1, 1) == nullptr) lua_pushvalue(lua, -1);
    if (!lua_isfunction(lua, -1) || lua_iscfunction(lua, -1) != 0) {
        lua_pop(lua, 1);
        return {};
    }
    lua_Debug function{};
    lua_getinfo(lua, ">S", &function);
    return {function.short_src, ":", function.linedefined};
}

int note_answer(lua_State* lua, int /*status*/, lua_KContext /*unused*/) {
    if (lua_toboolean(lua, -1) != 0) as_object<bool>(lua, lua_upvalueindex(2)) = true;
    return 0;
}

/// Wraps a handler, its first upvalue, and notes in the second whether it returned true.
int ask(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_callk(lua, lua_gettop(lua) - 1, 1, 0, note_answer);
    return note_answer(lua, LUA_OK, 0);
}

/// For an error that was raised with no script on the stack, such as about what a handler returned.
Place place_of_outermost(lua_State* thread) {
    lua_Debug frame{};
    int level = 0;
    while (lua_getstack(thread, level + 1, &frame) != 0) ++level;
    if (lua_getstack(thread, level, &frame) == 0 || lua_checkstack(thread, 2) == 0) return {};
    lua_getinfo(thread, "f", &frame);
    return place_of(thread);
}

/// Where the outermost function of script on a waiting thread starts.
Place start_of_outermost(lua_State* thread) {
    Place start;
    lua_Debug frame{};
    for (int level = 0; lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "S", &frame);
        if (frame.linedefined >= 0) start = {frame.short_src, ":", std::max(frame.linedefined, 1)};
    }
    return start;
}

/// Out of line, since its callers nest as deeply as a script likes and a problem is large.
[[noreturn, gnu::noinline]] void stop_for_error_in(lua_State* thread, lua_State* lua) {
    Problem problem = Vm::describe_error(thread);
    if (problem.place.empty()) problem.place = Vm::where(lua);
    if (problem.place.empty()) problem.place = place_of_outermost(thread);
    Vm::of(lua).stop(problem);
}

}  // namespace

void Scheduler::open(lua_State* lua, Tick now) {
    now_ = now;
    for (const Stored slot : {Stored::jobs, Stored::idle_fibers}) {
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, static_cast<int>(slot));
    }
    lua_createtable(lua, 2 * wheel_slots, 0);
    for (int slot = 1; slot <= wheel_slots; ++slot) {
        lua_newtable(lua);
        lua_rawseti(lua, -2, slot);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, static_cast<int>(Stored::timers));
}

bool Scheduler::has_owner(Owner owner) const {
    return owner == main_script || std::find(owners_.begin(), owners_.end(), owner) != owners_.end();
}

bool Scheduler::is_alive(lua_State* lua, int waiter) const {
    const Waiter& own = as_object<Waiter>(lua, waiter);
    if (own.ended || !has_owner(own.owner)) return false;
    if (own.type != ObjectType::hidden) return true;
    const bool cancelled =
        lua_getiuservalue(lua, waiter, its_task) != LUA_TNIL && as_object<Waiter>(lua, -1).ended;
    lua_pop(lua, 1);
    return !cancelled;
}

void Scheduler::end_owner(lua_State* lua, Owner owner) {
    owners_.erase_if([owner](Owner each) { return each == owner; });
    ++endings_;
    for (int slot = 0; slot < wheel_slots; ++slot) {
        filter_timers(lua, slot, [&](int waiter) { return is_alive(lua, waiter); });
    }
}

void Scheduler::end(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    as_object<Waiter>(lua, index).ended = true;
    lua_pushnil(lua);
    lua_setiuservalue(lua, index, what_it_runs);
}

void Scheduler::push_signal(lua_State* lua, bool scripts_may_fire) {
    push_object(lua, Signal{.scripts_may_fire = scripts_may_fire}, 1);
    lua_newtable(lua);
    lua_setiuservalue(lua, -2, 1);
}

void Scheduler::close_signal(lua_State* lua, int index) {
    auto& signal = as_object<Signal>(lua, index);
    lua_getiuservalue(lua, index, 1);
    signal.count = filter(lua, lua_gettop(lua), signal.count, [lua](int waiter) {
        end(lua, waiter);
        return false;
    });
    lua_pop(lua, 1);
}

/// Dead waiters are dropped when the list has doubled or an owner has ended, which bounds what they hold on
/// to.
void Scheduler::listen(lua_State* lua, int signal, int waiter) {
    auto& own = as_object<Signal>(lua, signal);
    lua_getiuservalue(lua, signal, 1);
    if (own.count > 2 * own.count_when_pruned || own.endings_when_pruned != endings_) {
        Vm::charge(lua, own.count / 2);
        own.count = filter(lua, lua_gettop(lua), own.count, [&](int each) { return is_alive(lua, each); });
        own.count_when_pruned = own.count;
        own.endings_when_pruned = endings_;
    }
    lua_pushvalue(lua, waiter);
    lua_rawseti(lua, -2, ++own.count);
    lua_pop(lua, 1);
}

void Scheduler::connect(lua_State* lua, int signal, bool once) {
    signal = lua_absindex(lua, signal);
    if (as_object<Signal>(lua, signal).asks) {
        lua_pushlightuserdata(lua, &answered);
        lua_pushcclosure(lua, ask, 2);
    }
    push_object(lua, Waiter{.type = ObjectType::connection, .once = once, .owner = running_}, 1);
    lua_insert(lua, -2);
    lua_setiuservalue(lua, -2, what_it_runs);
    listen(lua, signal, lua_gettop(lua));
}

void Scheduler::set_timer(lua_State* lua, int waiter, Tick ticks) const {
    const Tick wake = as_object<Waiter>(lua, waiter).wake = now_ + ticks;
    const int slot = wake % wheel_slots;
    push_stored(lua, Stored::timers);
    const int wheel = lua_gettop(lua);
    const int count = integer_at(lua, wheel, wheel_slots + slot + 1) + 1;
    set_integer(lua, wheel, wheel_slots + slot + 1, count);
    lua_rawgeti(lua, wheel, slot + 1);
    lua_pushvalue(lua, waiter);
    lua_rawseti(lua, -2, count);
    lua_pop(lua, 2);
}

void Scheduler::delay(lua_State* lua, Tick ticks, Tick period) {
    push_object(lua, Waiter{.type = ObjectType::task, .owner = running_, .period = period}, 1);
    lua_insert(lua, -2);
    lua_setiuservalue(lua, -2, what_it_runs);
    set_timer(lua, lua_gettop(lua), ticks);
}

void Scheduler::queue(lua_State* lua, int waiter, int first_argument, int arguments) {
    push_stored(lua, Stored::jobs);
    const int jobs = lua_gettop(lua);
    lua_pushvalue(lua, waiter);
    lua_rawseti(lua, jobs, job_end_ + job_waiter);
    set_integer(lua, jobs, job_end_ + job_tick, now_);
    set_integer(lua, jobs, job_end_ + job_arguments, arguments);
    job_end_ += job_arguments;
    for (int argument = 0; argument < arguments; ++argument) {
        lua_pushvalue(lua, first_argument + argument);
        lua_rawseti(lua, jobs, ++job_end_);
    }
    lua_pop(lua, 1);
}

int Scheduler::post(lua_State* lua, int arguments) {
    luaL_checkstack(lua, LUA_MINSTACK, "too many values");
    const int index = lua_gettop(lua) - arguments;
    auto& signal = as_object<Signal>(lua, index);
    Vm::charge(lua, signal.count);
    int queued = 0;
    lua_getiuservalue(lua, index, 1);
    signal.count = filter(lua, lua_gettop(lua), signal.count, [&](int waiter) {
        if (!is_alive(lua, waiter)) return false;
        queue(lua, waiter, index + 1, arguments);
        ++queued;
        return !as_object<Waiter>(lua, waiter).once;
    });
    lua_settop(lua, index - 1);
    return queued;
}

void Scheduler::fire(lua_State* lua, int arguments) {
    const int index = lua_gettop(lua) - arguments;
    auto& signal = as_object<Signal>(lua, index);
    Vm::charge(lua, signal.count * job_price);

    // Handlers may connect, disconnect and fire again, so those that hear this firing are listed first.
    lua_createtable(lua, signal.count, 0);
    const int hearers = lua_gettop(lua);
    int count = 0;
    lua_getiuservalue(lua, index, 1);
    signal.count = filter(lua, hearers + 1, signal.count, [&](int waiter) {
        if (!is_alive(lua, waiter)) return false;
        lua_pushvalue(lua, waiter);
        lua_rawseti(lua, hearers, ++count);
        return !as_object<Waiter>(lua, waiter).once;
    });
    for (int hearer = 1; hearer <= count; ++hearer) {
        lua_settop(lua, hearers);
        lua_rawgeti(lua, hearers, hearer);
        if (!is_alive(lua, hearers + 1)) continue;
        Vm::charge(lua, arguments / 4);
        push_copies(lua, index + 1, arguments);
        run_waiter(lua, hearers + 1, arguments);
    }
    lua_settop(lua, index - 1);
}

/// Pops `values`, of which the last `arguments` are passed, and runs the fiber until it waits or returns.
void Scheduler::resume(lua_State* lua, int fiber, int values, int arguments) {
    lua_getiuservalue(lua, fiber, what_it_runs);
    lua_State* thread = lua_tothread(lua, -1);
    lua_pop(lua, 1);
    if (lua_checkstack(thread, values) == 0) luaL_error(lua, "too many values");
    lua_xmove(lua, thread, values);

    const Owner outer = std::exchange(running_, as_object<Waiter>(lua, fiber).owner);
    if (profiler != nullptr) profiler->resuming(thread);
    int results = 0;
    const int status = lua_resume(thread, lua, arguments, &results);
    running_ = outer;

    if (status == LUA_YIELD) {
        lua_xmove(thread, lua, 1);
        if (lua_isinteger(lua, -1) != 0) {
            set_timer(lua, fiber, static_cast<Tick>(lua_tointeger(lua, -1)));
        } else {
            listen(lua, lua_gettop(lua), fiber);
        }
        lua_pop(lua, 1);
    } else if (status != LUA_OK) {
        stop_for_error_in(thread, lua);
    } else if (idle_fibers_ < most_idle_fibers) {
        // A new thread costs six times as much as one that is used again.
        lua_settop(thread, 0);
        push_stored(lua, Stored::idle_fibers);
        lua_pushvalue(lua, fiber);
        lua_rawseti(lua, -2, ++idle_fibers_);
        lua_pop(lua, 1);
    }
}

/// Pops a function and its arguments, and runs it in a fiber that the task at `task`, if not 0, can cancel.
void Scheduler::start(lua_State* lua, int arguments, Owner owner, int task) {
    const int fiber = lua_gettop(lua) - arguments;
    if (idle_fibers_ == 0) {
        push_object(lua, Waiter{.once = true}, 2);
        lua_newthread(lua);
        lua_setiuservalue(lua, -2, what_it_runs);
    } else {
        push_stored(lua, Stored::idle_fibers);
        lua_rawgeti(lua, -1, idle_fibers_);
        lua_pushboolean(lua, 0);
        lua_rawseti(lua, -3, idle_fibers_--);
        lua_remove(lua, -2);
    }
    as_object<Waiter>(lua, -1).owner = owner;
    task == 0 ? lua_pushnil(lua) : lua_pushvalue(lua, task);
    lua_setiuservalue(lua, -2, its_task);
    lua_insert(lua, fiber);
    resume(lua, fiber, arguments + 1, arguments);
    lua_pop(lua, 1);
}

/// Pops the arguments.
void Scheduler::run_waiter(lua_State* lua, int waiter, int arguments) {
    const Waiter& own = as_object<Waiter>(lua, waiter);
    if (own.type == ObjectType::hidden) {
        resume(lua, waiter, arguments, arguments);
        return;
    }
    lua_getiuservalue(lua, waiter, what_it_runs);
    lua_insert(lua, -arguments - 1);
    start(lua, arguments, own.owner, own.type == ObjectType::task ? waiter : 0);
}

void Scheduler::spawn(lua_State* lua, int arguments) {
    const int task = lua_gettop(lua) - arguments;
    push_object(lua, Waiter{.type = ObjectType::task, .owner = running_}, 1);
    lua_insert(lua, task);
    start(lua, arguments, running_, task);
}

void Scheduler::load(lua_State* lua, int arguments, Owner owner) {
    Vm& vm = Vm::of(lua);
    const Vm::Fuel outer = vm.fuel();
    vm.set_fuel(owner == playtest_owner ? playtest_fuel
                                        : Vm::Fuel{limits::loading_work, limits::loading_work});
    start(lua, arguments, owner, 0);
    vm.set_fuel(outer);
}

int Scheduler::wait(lua_State* lua, lua_KFunction then) {
    if (lua_isyieldable(lua) == 0) return luaL_error(lua, "cannot wait inside sort, gsub or __tostring");
    return lua_yieldk(lua, 1, 0, then);
}

void Scheduler::begin_tick(int allowance) {
    allowance_ = allowance;
    balance_ = std::min(balance_, 0) + allowance;
    work_ = 0;
    overdrawn_by_.truncate(0);
}

void Scheduler::queue_timers(lua_State* lua) {
    // Timers that repeat are set again afterwards, since that may be in the slot that is being read.
    const int top = lua_gettop(lua);
    const int first = job_end_;
    filter_timers(lua, now_ % wheel_slots, [&](int waiter) {
        if (!is_alive(lua, waiter)) return false;
        if (as_object<Waiter>(lua, waiter).wake != now_) return true;
        queue(lua, waiter, 0, 0);
        return false;
    });
    push_stored(lua, Stored::jobs);
    for (int job = first; job < job_end_; job += job_arguments) {
        lua_rawgeti(lua, top + 1, job + job_waiter);
        const Tick period = as_object<Waiter>(lua, -1).period;
        if (period != 0) set_timer(lua, top + 2, period);
        lua_pop(lua, 1);
    }
    lua_settop(lua, top);
}

/// Pops the arguments, and returns what the job cost.
inline int Scheduler::run_metered(lua_State* lua, int waiter, int arguments) {
    Vm& vm = Vm::of(lua);
    const bool is_test = as_object<Waiter>(lua, waiter).owner == playtest_owner;
    vm.set_fuel(is_test ? playtest_fuel : Vm::Fuel{limits::handler_work, limits::handler_work});
    run_waiter(lua, waiter, arguments);
    const int used = is_test ? 0 : limits::handler_work - vm.fuel().left + job_price;
    vm.set_fuel(Vm::unlimited);
    return used;
}

/// The same. The handler is named first, since a fiber that ends forgets what it ran.
[[gnu::noinline]] int Scheduler::run_profiled(lua_State* lua, int waiter, int arguments) {
    lua_getiuservalue(lua, waiter, what_it_runs);
    const Place handler = lua_isthread(lua, -1) ? start_of_outermost(lua_tothread(lua, -1)) : place_of(lua);
    lua_settop(lua, waiter + 1 + arguments);
    const int used = run_metered(lua, waiter, arguments);
    profiler->ran(handler, used);
    return used;
}

void Scheduler::run_job(lua_State* lua, bool charged) {
    push_stored(lua, Stored::jobs);
    const int jobs = lua_gettop(lua);
    const int waiter = jobs + 1;
    const int arguments = integer_at(lua, jobs, first_job_ + job_arguments);
    luaL_checkstack(lua, arguments + LUA_MINSTACK, "too many values");
    lua_rawgeti(lua, jobs, first_job_ + job_waiter);
    lua_getiuservalue(lua, waiter, what_it_runs);
    for (int argument = 1; argument <= arguments; ++argument)
        lua_rawgeti(lua, jobs, first_job_ + job_arguments + argument);

    // False, not nil, lets go of the values and leaves the table's shape alone.
    const int next = first_job_ + job_arguments + arguments;
    while (first_job_ < next) {
        lua_pushboolean(lua, 0);
        lua_rawseti(lua, jobs, ++first_job_);
    }
    if (first_job_ == job_end_) first_job_ = job_end_ = 0;

    if (is_alive(lua, waiter)) {
        const int used =
            profiler != nullptr ? run_profiled(lua, waiter, arguments) : run_metered(lua, waiter, arguments);
        if (charged) spend(used);
        if (charged && work_ > allowance_ && overdrawn_by_.empty()) overdrawn_by_ = place_of(lua);
    }
    lua_settop(lua, jobs - 1);
}

void Scheduler::spend(int work) {
    balance_ -= work;
    work_ += work;
}

void Scheduler::run(lua_State* lua) {
    if (first_job_ == job_end_) return;
    if (stopwatch != nullptr) stopwatch->start();
    while (first_job_ != job_end_ && balance_ > 0) run_job(lua, true);
    if (stopwatch != nullptr) stopwatch->stop();
}

void Scheduler::run_queued(lua_State* lua, bool charged) {
    const int end = job_end_;
    for (bool more = first_job_ < end; more;) {
        run_job(lua, charged);
        more = first_job_ != 0 && first_job_ < end;
    }
}

void Scheduler::end_tick(lua_State* lua) {
    Vm::of(lua).set_fuel(Vm::unlimited);
    const Tick ended = now_++;
    if (first_job_ == job_end_) return;
    push_stored(lua, Stored::jobs);
    const int jobs = lua_gettop(lua);
    if (ended - integer_at(lua, jobs, first_job_ + job_tick) >= limits::handler_delay) {
        lua_rawgeti(lua, jobs, first_job_ + job_waiter);
        lua_getiuservalue(lua, -1, what_it_runs);
        Vm::of(lua).stop(
            {ProblemId::handlers_behind,
             overdrawn_by_.empty() ? place_of(lua) : overdrawn_by_,
             {"handlers are ", limits::handler_delay, " ticks behind: together they need more than ",
              allowance_, " instructions a tick. Do less each tick, or let tweens and velocity do it"}});
    }
    for (int key = first_job_ + 1; key <= job_end_; ++key) {
        lua_rawgeti(lua, jobs, key);
        lua_rawseti(lua, jobs, key - first_job_);
    }
    shorten(lua, jobs, job_end_, job_end_ - first_job_);
    job_end_ -= std::exchange(first_job_, 0);
    lua_pop(lua, 1);
}

}  // namespace ws
