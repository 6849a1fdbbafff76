#include "core/session/script_host.hpp"

#include "core/api/logic_file.hpp"

namespace ws {

void run_main_script(lua_State* lua) {
    const Context& context = context_of(lua);
    const EntryKind kind = context.role == Role::server ? EntryKind::server_script : EntryKind::client_script;
    const EntryId file = context.environment.package->find(kind, "main");
    if (file != EntryId::none) run_script(lua, file, {});
}

void end_tick(lua_State* lua, bool strict) {
    Context& context = context_of(lua);
    Scheduler& scheduler = context.scheduler;
    context.transcript.add(scheduler.work());
    scheduler.end_tick(lua);
    if (!strict) return;
    context.vm->collect();
    if (scheduler.work() <= scheduler.allowance()) return;
    const char* side = context.role == Role::server ? "server" : "client";
    const Place place = scheduler.overdrawn_by().empty() ? Place{"scripts/", side} : scheduler.overdrawn_by();
    context.environment.output->warning(
        ProblemId::over_budget, place.view(),
        {"over budget: the ", side, "'s scripts ran ", scheduler.work(), " instructions in tick ",
         context.world->now, ", and the budget is ", scheduler.allowance()});
}

}  // namespace ws
