#include "core/session/script_host.hpp"

#include "core/api/logic_file.hpp"
#include "core/api/member.hpp"

namespace ws {

void report_stop(const Context& context) {
    const bool on_server = context.role == Role::server;
    Problem problem = context.vm->problem();
    if (problem.place.empty()) problem.place = {on_server ? "scripts/server" : "scripts/client"};
    // A client's tables are nil on the server, so that a shared module can tell where it runs.
    for (const ApiTable* table : api_tables()) {
        if (on_server && table->sides == Sides::client && table->kind == ApiTable::Kind::library &&
            problem.message.view().ends_with(Text<64>{"nil value (global '", table->name, "')"}.view()))
            problem.message.append(
                {"; '", table->name, "' is only for client scripts, so ask one with net.send"});
    }
    context.environment.output->report(problem);
}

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
