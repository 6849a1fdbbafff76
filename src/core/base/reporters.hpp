#pragma once
// For callers that do not simply pass problems on.

#include "core/base/problem.hpp"

namespace ws {

/// An output for work in which what scripts print is of no interest.
class Unprinted : public Output {
public:
    void print(std::string_view /*line*/) final {}

protected:
    ~Unprinted() = default;
};

/// For what can be done without, or has been checked before.
struct Silence final : Unprinted {
    void report(const Problem& /*problem*/) override {}
};

/// Keeps the first error, for a caller that tells of it in its own way.
struct Cause final : Unprinted {
    Problem first;

    void report(const Problem& problem) override {
        if (first.message.empty() && problem.severity == Severity::error) first = problem;
    }
};

/// Passes each problem on as a warning.
struct AsWarnings final : Reporter {
    explicit AsWarnings(Reporter& to) : next(&to) {}

    void report(const Problem& problem) override {
        next->warning(problem.id, problem.place.view(), {problem.message});
    }

    Reporter* next;
};

}  // namespace ws
