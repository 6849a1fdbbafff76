#pragma once

#include <chrono>
#include <thread>

namespace ws {

/// Never goes back, whatever happens to the time of day.
using Clock = std::chrono::steady_clock;

/// Sleeps on the system's high-resolution timer, where SDL's own delay counts whole milliseconds.
inline void sleep_until(Clock::time_point deadline) {
    std::this_thread::sleep_until(deadline);
}

}  // namespace ws
