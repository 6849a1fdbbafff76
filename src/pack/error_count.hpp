#pragma once

#include "core/base/problem.hpp"

namespace ws {

/// Passes problems on, for work that goes on after an error in order to find the rest.
class ErrorCount final : public Reporter {
public:
    explicit ErrorCount(Reporter& next) : next_(next) {}

    void report(const Problem& problem) override {
        if (problem.severity == Severity::error) ++errors_;
        next_.report(problem);
    }

    bool any() const { return errors_ > 0; }

    /// Where each error can be slow to find, looking for more than these helps nobody.
    bool has_enough() const { return errors_ >= 10; }

private:
    Reporter& next_;
    int errors_ = 0;
};

}  // namespace ws
