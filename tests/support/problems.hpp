#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/base/problem.hpp"

namespace ws::test {

/// Keeps what is reported, for a test to look through.
struct Problems final : Reporter {
    std::vector<Problem> all;

    void report(const Problem& problem) override { all.push_back(problem); }

    bool has(ProblemId id) const {
        return std::any_of(all.begin(), all.end(), [id](const Problem& problem) { return problem.id == id; });
    }

    /// A line of "place: message" for each.
    std::string text() const {
        std::string lines;
        for (const Problem& problem : all) {
            lines.append(problem.place.view()).append(": ").append(problem.message.view()).append("\n");
        }
        return lines;
    }
};

}  // namespace ws::test
