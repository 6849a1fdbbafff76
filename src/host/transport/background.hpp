#pragma once

#include <deque>
#include <functional>
#include <future>
#include <thread>
#include <utility>

namespace ws {

/// Work that waits for a network, done on other threads. What follows from it runs on this one.
class Background {
public:
    /// `work` shares nothing with its caller, since the program may end without waiting for it.
    template <typename Work, typename Then>
    void run(Work work, Then then) {
        std::packaged_task<decltype(work())()> task(std::move(work));
        pending_.push_back([result = task.get_future().share(), then = std::move(then)] {
            const bool is_done = result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
            if (is_done) then(result.get());
            return is_done;
        });
        std::thread(std::move(task)).detach();
    }

    void poll() {
        for (auto& job : std::exchange(pending_, {})) {
            if (!job()) pending_.push_back(std::move(job));
        }
    }

private:
    std::deque<std::function<bool()>> pending_;
};

}  // namespace ws
