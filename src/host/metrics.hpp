#pragma once

#include <array>
#include <atomic>
#include <string>

#include "core/base/units.hpp"
#include "host/transport/allowance.hpp"

namespace ws::host {

struct Metrics {
    using Count = std::atomic<Wide>;

    static constexpr std::array lateness_milliseconds{1, 2, 5, 10, 20, 50, 100, 1000};

    Count sessions, players, worlds, builders;
    Count joins, resumes, drops, script_failures, saves, store_errors;
    Count bytes_sent, bytes_received;
    std::array<Count, lateness_milliseconds.size() + 1> ticks_by_lateness;
    Count lateness_microseconds;

    void count_tick(Clock::duration lateness);

    /// As Prometheus reads it.
    std::string text(int connections) const;
};

}  // namespace ws::host
