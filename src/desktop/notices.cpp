#include "desktop/notices.hpp"

#include <vector>

#include "core/shell/overlays.hpp"
#include "ports/hosted/key_help.hpp"

namespace ws {

using namespace std::chrono_literals;

void Notices::tell(std::string_view text, Clock::duration time, bool is_warning) {
    notice_ = text;
    notice_end_ = Clock::now() + time;
    is_warning_ = is_warning;
}

void Notices::note_reload() {
    problems_seen_ = 0;
    tell("Reloaded", 1s);
}

void Notices::tell_new_warnings() {
    const std::span<const Problem> problems = games_->problems();
    for (const Problem& problem : problems.subspan(std::min(problems_seen_, problems.size()))) {
        if (problem.severity == Severity::warning)
            tell(Text<600>{problem.place, ": ", problem.message}.view(), 6s, true);
    }
    problems_seen_ = problems.size();
}

void Notices::draw(UiList& ui, const Shell& shell, const Screen& screen) {
    draw_over_game(ui, shell, screen);
    if (Clock::now() < notice_end_) draw_notice(ui, {screen.width, screen.height}, notice_, is_warning_);
}

void Notices::draw_over_game(UiList& ui, const Shell& shell, const Screen& screen) {
    const Viewport viewport{screen.width, screen.height};
    std::vector<Problem> errors;
    std::copy_if(games_->problems().begin(), games_->problems().end(), std::back_inserter(errors),
                 [](const Problem& problem) { return problem.severity == Severity::error; });
    if (shell.is_in_engine_menu()) {
        if (errors.empty()) return draw_keys(ui, screen, games_->game(), 6);
        return draw_notice(ui, viewport, Text<600>{errors[0].place, ": ", errors[0].message}.view(), true);
    }
    if (!shell.path().view().starts_with("/play/")) keys_end_.reset();
    if (!shell.is_playing()) return;
    if (editing_) tell_new_warnings();
    if (!errors.empty()) {
        notice_end_ = {};  // Or a save that failed would seem to have reloaded.
        return draw_problems(ui, viewport, errors,
                             editing_ ? "Fix it and save, and the game goes on." : "The game has stopped.");
    }
    if (!keys_end_) keys_end_ = Clock::now() + 4s;
    if (Clock::now() < *keys_end_) {
        draw_keys(ui, screen, games_->game(), 44);  // Higher than what games put along the bottom edge.
    } else if (shows_meter_ && games_->game() != nullptr) {
        draw_meter(ui, viewport, games_->game()->budgets());
    }
}

}  // namespace ws
