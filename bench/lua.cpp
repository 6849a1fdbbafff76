// What metering costs: our Lua beside the same Lua without it, and beside that one metered by a count hook.
// A hook on every instruction is the only kind that is as exact as our counter.

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <limits>

#include "lua_machine.hpp"

namespace {

struct Workload {
    const char* name;
    const char* source;
};

constexpr std::array workloads{
    Workload{"64 parts moved", R"(
        local parts = {}
        for i = 1, 64 do parts[i] = {x = i % 8 + 0.5, y = 1.0, z = i / 8, vx = 0.1, vy = 0.0, vz = -0.05} end
        return function()
            for i = 1, #parts do
                local part = parts[i]
                part.x, part.y, part.z = part.x + part.vx, part.y + part.vy, part.z + part.vz
                if part.x > 20 or part.x < -20 then part.vx = -part.vx end
                if part.z > 20 or part.z < -20 then part.vz = -part.vz end
            end
            return parts[1].x
        end)"},
    Workload{"496 box-pair checks", R"(
        local boxes = {}
        for i = 1, 32 do
            local x, z = i * 7 % 11 + 0.5, i * 5 % 13 + 0.5
            boxes[i] = {x0 = x, x1 = x + 3, y0 = 0.0, y1 = 2.0, z0 = z, z1 = z + 3}
        end
        return function()
            local hits = 0
            for i = 1, #boxes - 1 do
                local a = boxes[i]
                for j = i + 1, #boxes do
                    local b = boxes[j]
                    if a.x0 < b.x1 and b.x0 < a.x1 and a.y0 < b.y1 and b.y0 < a.y1
                        and a.z0 < b.z1 and b.z0 < a.z1 then hits = hits + 1 end
                end
            end
            return hits
        end)"},
    Workload{"200 event callbacks", R"(
        local score, handlers = 0, {}
        for i = 1, 20 do
            handlers[i] = function(kind, amount) if kind == "touch" then score = score + amount + i end end
        end
        local function fire(kind, amount) for i = 1, #handlers do handlers[i](kind, amount) end end
        return function()
            for amount = 1, 10 do fire("touch", amount) end
            return score
        end)"},
    Workload{"10 formatted strings", R"(
        local labels = {}
        return function(tick)
            for i = 1, 10 do
                labels[i] = string.format("%s %d: %d coins, %.1f s", "Player", i, tick + i, tick / 30)
            end
            return #labels[10]
        end)"},
    Workload{"50 short-lived tables", R"(
        return function(tick)
            local sum = 0
            for i = 1, 50 do
                local point = {x = i, y = tick, z = 0}
                sum = sum + point.x
            end
            return sum
        end)"},
};

constexpr int rounds = 150;
constexpr int ticks_per_round = 100;

double cpu_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

struct Contestant {
    ws::bench::Ticks ticks;
    double best_tick = std::numeric_limits<double>::infinity();
    double result = 0;
};

/// Turns are short and interleaved, and each contestant's best counts, so a busy machine favours none.
bool race(const Workload& workload) {
    using ws::bench::metered_machine;
    using ws::bench::unmetered_machine;
    std::array contestants{Contestant{metered_machine(workload.source, 0)},
                           Contestant{unmetered_machine(workload.source, 0)},
                           Contestant{unmetered_machine(workload.source, 1)},
                           Contestant{unmetered_machine(workload.source, 100)}};
    for (int round = 0; round < rounds; ++round) {
        for (Contestant& contestant : contestants) {
            const double start = cpu_microseconds();
            contestant.result = contestant.ticks(ticks_per_round);
            contestant.best_tick =
                std::min(contestant.best_tick, (cpu_microseconds() - start) / ticks_per_round);
        }
    }

    const Contestant& ours = contestants[0];
    const auto against = [&](int peer, double target) {
        const double speed = contestants[peer].best_tick / ours.best_tick;
        std::printf("  %8.2fx %-5s", speed, speed < target ? "short" : "");
    };
    std::printf("%-22s %7.2f", workload.name, ours.best_tick);
    against(1, 0.85);
    against(2, 1.5);
    against(3, 1.5);
    std::printf("\n");
    return std::all_of(contestants.begin(), contestants.end(),
                       [&](const Contestant& peer) { return peer.result == ours.result; });
}

}  // namespace

int main() {
    std::printf("%-22s %7s  %-15s  %-15s  %s\n", "Metered Lua's speed", "us/tick", "vs unmetered",
                "vs hook every 1", "vs hook every 100");
    std::printf("%-22s %7s  %8.2fx %5s  %8.2fx %5s  %8.2fx\n", "target", "", 0.85, "", 1.5, "", 1.5);
    for (const Workload& workload : workloads) {
        if (race(workload)) continue;
        std::fprintf(stderr, "%s: the contestants computed different results\n", workload.name);
        return 1;
    }
    return 0;
}
