#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/api/context.hpp"
#include "core/base/reporters.hpp"
#include "delivery/hex.hpp"

namespace ws {

enum class ExitStatus : int { success = 0, bad_content = 1, bad_usage = 2 };

/// Scripts' lines go to standard output, and problems to standard error.
class Terminal final : public Output {
public:
    struct Options {
        bool shows_prints = true;
        bool breach_is_error = false;  ///< Whether going over a budget is an error, and not a warning.
    };

    Terminal() = default;
    explicit Terminal(const Options& options) : options_(options) {}

    void print(std::string_view line) override;
    void report(const Problem& problem) override;

    /// The latest problems, oldest first.
    const std::vector<Problem>& problems() const { return problems_; }
    bool has_errors() const { return has_errors_; }
    ExitStatus status() const { return has_errors_ ? ExitStatus::bad_content : ExitStatus::success; }

    /// Forgets the problems so far, so that the same ones can be told again.
    void start_over();

private:
    Options options_;
    std::vector<Problem> problems_;
    std::set<std::string> told_;
    bool has_errors_ = false;
};

/// For a command whose arguments make no sense together.
ExitStatus refuse_usage(std::string_view message);

}  // namespace ws
