#pragma once
// Tasks, timers and signals for one Lua state, and the budget that they share.
//
// All that can wait is a `Waiter`: a function to start (a connection, a timer) or a suspended fiber to
// resume. A waiter is in at most one list at a time, a signal's or a slot of the timer wheel. When its time
// comes it is queued as a job, with its arguments, and jobs run in order for as long as the tick's budget
// lasts. Every list is a Lua table, so what a script makes the engine hold counts against that script's
// memory.

#include "core/base/fixed_vector.hpp"
#include "core/base/limits.hpp"
#include "core/sandbox/object.hpp"
#include "core/sandbox/vm.hpp"

namespace ws {

/// The script that a waiter belongs to. Ending an owner ends all of its waiters.
using Owner = std::uint32_t;
inline constexpr Owner main_script = 0;
inline constexpr Owner playtest_owner = 0xffffffff;  ///< Its tasks get a far higher limit, and no tick pays.

/// Its user values are what it runs (a function or a thread) and, for a fiber, the task that can cancel it.
struct Waiter {
    ObjectType type = ObjectType::hidden;  ///< A connection, a task, or for a fiber `hidden`.
    bool ended = false;
    bool once = false;  ///< Whether it leaves a signal's list when that fires.
    Owner owner = main_script;
    Tick wake = 0;
    Tick period = 0;
};

/// Its user value is its list of waiters.
struct Signal {
    ObjectType type = ObjectType::signal;
    bool scripts_may_fire = false;
    bool asks = false;  ///< Whether a handler that returns true sets the scheduler's `answered`.
    int count = 0;
    int count_when_pruned = 0;
    std::uint32_t endings_when_pruned = 0;
};

/// Runs while `Scheduler::run` does, for a port that measures its scripts.
class Stopwatch {
public:
    virtual void start() = 0;
    virtual void stop() = 0;

protected:
    ~Stopwatch() = default;
};

/// Hears where the work goes, for a tool that shows it. It must leave the state as it finds it.
class Profiler {
public:
    /// The thread is about to run, perhaps inside another.
    virtual void resuming(lua_State* thread) = 0;

    /// A job has returned or begun to wait. `handler` is where its function starts.
    virtual void ran(const Place& handler, int work) = 0;

protected:
    ~Profiler() = default;
};

class Scheduler {
public:
    /// What starting or resuming a job costs beyond its own instructions.
    static constexpr int job_price = 20;

    void open(lua_State* lua, Tick now);

    /// The owner of the running fiber.
    Owner owner() const { return running_; }
    void add_owner(Owner owner) { owners_.push_back(owner); }
    bool has_owner(Owner owner) const;
    void end_owner(lua_State* lua, Owner owner);

    // For bindings.

    static void push_signal(lua_State* lua, bool scripts_may_fire);

    /// Pops a function and pushes its new connection to the signal at `signal`.
    void connect(lua_State* lua, int signal, bool once);

    /// Ends the connection or task at `index`, and any run of the task that is waiting.
    static void end(lua_State* lua, int index);

    /// Ends all that waits on the signal at `index`, queued jobs too.
    static void close_signal(lua_State* lua, int index);

    /// Pops a signal and `arguments` values, and queues a job for each waiter. Returns how many.
    int post(lua_State* lua, int arguments);

    /// The same, but runs them at once, on the caller's fuel.
    void fire(lua_State* lua, int arguments);

    /// Pops a function and its arguments, runs it up to its first wait on the caller's fuel, and pushes its
    /// task.
    void spawn(lua_State* lua, int arguments);

    /// Pops a function and its arguments, and runs it up to its first wait on fuel that is charged to no
    /// tick.
    void load(lua_State* lua, int arguments, Owner owner);

    /// Pops a function and pushes a task that starts it after `ticks`, and then every `period` if that is not
    /// 0.
    void delay(lua_State* lua, Tick ticks, Tick period);

    /// Suspends the running fiber for the number of ticks, or until the signal, on top of the stack.
    /// A binding returns what this returns.
    static int wait(lua_State* lua, lua_KFunction then = nullptr);

    // For the session.

    /// Tops the budget up by `allowance`, less any overdraft.
    void begin_tick(int allowance);
    void queue_timers(lua_State* lua);

    /// Runs jobs while the budget lasts.
    void run(lua_State* lua);

    /// Runs the jobs that are queued now, whatever is left of the budget.
    void run_queued(lua_State* lua, bool charged);
    void run_for_free(lua_State* lua) { run_queued(lua, false); }

    /// Whether there is nothing left to run, and budget to run more.
    bool has_time() const { return first_job_ == job_end_ && balance_ > 0; }

    /// Runs engine code that works for the scripts, and takes what that is charged out of the budget.
    template <typename Work>
    void charge_for(lua_State* lua, Work work) {
        Vm::of(lua).set_fuel(Vm::unlimited);
        work();
        spend(Vm::unlimited.left - Vm::of(lua).fuel().left);
    }

    /// Stops the machine if the oldest job has waited too long.
    void end_tick(lua_State* lua);

    bool answered = false;
    Stopwatch* stopwatch = nullptr;
    Profiler* profiler = nullptr;

    int allowance() const { return allowance_; }
    int work() const { return work_; }  ///< Done during this tick.

    /// The handler that overdrew the budget during this tick, if one did.
    const Place& overdrawn_by() const { return overdrawn_by_; }

private:
    void spend(int work);
    bool is_alive(lua_State* lua, int waiter) const;
    void listen(lua_State* lua, int signal, int waiter);
    void set_timer(lua_State* lua, int waiter, Tick ticks) const;
    void queue(lua_State* lua, int waiter, int first_argument, int arguments);
    void start(lua_State* lua, int arguments, Owner owner, int task);
    void resume(lua_State* lua, int fiber, int values, int arguments);
    void run_waiter(lua_State* lua, int waiter, int arguments);
    void run_job(lua_State* lua, bool charged);
    int run_metered(lua_State* lua, int waiter, int arguments);
    int run_profiled(lua_State* lua, int waiter, int arguments);

    FixedVector<Owner, limits::players + 3> owners_;
    std::uint32_t endings_ = 0;
    Owner running_ = main_script;
    Tick now_ = 0;
    int first_job_ = 0;
    int job_end_ = 0;
    int idle_fibers_ = 0;
    int allowance_ = 0;
    int balance_ = 0;
    int work_ = 0;
    Place overdrawn_by_;
};

}  // namespace ws
