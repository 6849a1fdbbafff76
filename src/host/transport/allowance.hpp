#pragma once

#include <algorithm>
#include <chrono>

namespace ws::host {

using Clock = std::chrono::steady_clock;

/// A rate limit: `burst` at once, and one more after each `interval`.
class Allowance {
public:
    Allowance(int burst, Clock::duration interval) : interval_(interval), slack_((burst - 1) * interval) {}

    [[nodiscard]] bool spend(Clock::time_point now = Clock::now()) { return spend_many(1, now); }

    /// It may run into debt.
    [[nodiscard]] bool spend_many(std::size_t count, Clock::time_point now = Clock::now()) {
        if (paid_until_ > now + slack_) return false;
        paid_until_ = std::max(paid_until_, now) + static_cast<Clock::rep>(count) * interval_;
        return true;
    }

private:
    Clock::duration interval_;
    Clock::duration slack_;
    Clock::time_point paid_until_;
};

}  // namespace ws::host
