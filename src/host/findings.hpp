#pragma once

#include <fmt/core.h>

#include "core/base/reporters.hpp"

namespace ws::host {

/// Keeps the first errors, a line each.
struct Findings final : Unprinted {
    std::string errors;

    void report(const Problem& problem) override {
        if (problem.severity != Severity::error || errors.size() > 4000) return;
        errors +=
            fmt::format("{}{}: {}", errors.empty() ? "" : "\n", problem.place.view(), problem.message.view());
    }
};

}  // namespace ws::host
