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

    int errors() const { return errors_; }
    bool any() const { return errors_ > 0; }

private:
    Reporter& next_;
    int errors_ = 0;
};

}  // namespace ws
