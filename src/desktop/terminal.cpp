#include "desktop/terminal.hpp"

#include <cstdio>

#include <fmt/core.h>

namespace ws {
namespace {

constexpr std::size_t most_kept = 1000;

/// A failed write is no reason to end a game, so it is left for the exit to notice.
void write(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
}

}  // namespace

void Terminal::print(std::string_view line) {
    if (!options_.shows_prints) return;
    write(stdout, line);
    write(stdout, "\n");
}

void Terminal::report(const Problem& problem) {
    Problem told = problem;
    if (options_.breach_is_error && told.id == ProblemId::over_budget) told.severity = Severity::error;
    const bool is_error = told.severity == Severity::error;
    const std::string line =
        fmt::format("{}: {}{}\n", told.place.view(), is_error ? "" : "warning: ", told.message.view());

    // A file is read when it is checked and again when it is played, and a slow handler is slow in every
    // tick.
    const bool is_per_place = told.id == ProblemId::over_budget && !is_error;
    const bool is_new = told.id == ProblemId::script_warning ||
                        told_.insert(is_per_place ? std::string(told.place.view()) : line).second;
    // Each save that is lost is kept, though told once, so that the screen can show the last of a game.
    if (!is_new && (is_error || told.id != ProblemId::unwritable_file)) return;
    if (is_new) {
        std::fflush(stdout);
        write(stderr, line);
    }
    has_errors_ = has_errors_ || is_error;
    if (problems_.size() == most_kept) problems_.erase(problems_.begin(), problems_.begin() + most_kept / 2);
    problems_.push_back(told);
}

void Terminal::start_over() {
    *this = Terminal(options_);
}

ExitStatus refuse_usage(std::string_view message) {
    write(stderr, fmt::format("ws64: {}\n", message));
    return ExitStatus::bad_usage;
}

}  // namespace ws
