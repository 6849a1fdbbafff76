#include "host/metrics.hpp"

#include <ctime>

#include <fmt/core.h>

#include "system/process.hpp"

namespace ws::host {

void Metrics::count_tick(Clock::duration lateness) {
    const Wide microseconds = std::chrono::duration_cast<std::chrono::microseconds>(lateness).count();
    std::size_t bucket = 0;
    while (bucket < lateness_milliseconds.size() && microseconds > 1000 * lateness_milliseconds[bucket])
        ++bucket;
    ++ticks_by_lateness[bucket];
    lateness_microseconds += microseconds;
}

std::string Metrics::text(int connections) const {
    std::string page;
    const auto add = [&page](std::string_view name, std::string_view help, auto value) {
        page += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n{0} {3}\n", name, help,
                            name.ends_with("_total") ? "counter" : "gauge", value);
    };
    add("ws64_sessions", "Sessions that are running.", sessions.load());
    add("ws64_players", "Seats that are taken or held.", players.load());
    add("ws64_worlds", "Shared worlds that are open.", worlds.load());
    add("ws64_builders", "Connections to those.", builders.load());
    add("ws64_connections", "Open connections.", Wide{connections});
    add("ws64_joins_total", "Players who were seated.", joins.load());
    add("ws64_resumes_total", "Broken links that were mended.", resumes.load());
    add("ws64_drops_total", "Clients that were turned away or out.", drops.load());
    add("ws64_script_failures_total", "Sessions that a script's error ended.", script_failures.load());
    add("ws64_saves_total", "Saves that were committed.", saves.load());
    add("ws64_store_errors_total", "Failures of the database.", store_errors.load());
    add("ws64_sent_bytes_total", "Payload of sessions' packets.", bytes_sent.load());
    add("ws64_received_bytes_total", "Payload of players' packets.", bytes_received.load());
    add("process_resident_memory_bytes", "Memory in use.", resident_bytes());
    add("process_cpu_seconds_total", "Time on all threads.",
        static_cast<double>(std::clock()) / CLOCKS_PER_SEC);

    constexpr std::string_view name = "ws64_tick_lateness_seconds";
    page += fmt::format("# HELP {0} How long after its time each tick began.\n# TYPE {0} histogram\n", name);
    Wide ticks = 0;
    for (std::size_t bucket = 0; bucket < ticks_by_lateness.size(); ++bucket) {
        ticks += ticks_by_lateness[bucket];
        const bool is_last = bucket == lateness_milliseconds.size();
        page +=
            fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name,
                        is_last ? "+Inf" : fmt::format("{}", lateness_milliseconds[bucket] / 1000.0), ticks);
    }
    return page + fmt::format("{0}_sum {1}\n{0}_count {2}\n", name,
                              static_cast<double>(lateness_microseconds) / 1e6, ticks);
}

}  // namespace ws::host
