#include "cli/notices.hpp"

#include <vector>

#include "core/shell/overlays.hpp"

namespace ws {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view keys = "WASD move   Space jump   Shift run   Arrows look   Q camera   Esc menu";

}  // namespace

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
    const Viewport viewport{screen.width, screen.height};
    const bool on_keyboard = screen.style == ButtonStyle::keyboard;
    if (shell.is_in_engine_menu() && on_keyboard) draw_notice(ui, viewport, keys, false);
    if (!shell.is_playing()) return;
    if (!std::exchange(has_told_keys_, true) && on_keyboard) tell(keys, 5s);
    if (editing_) tell_new_warnings();

    std::vector<Problem> errors;
    std::copy_if(games_->problems().begin(), games_->problems().end(), std::back_inserter(errors),
                 [](const Problem& problem) { return problem.severity == Severity::error; });
    if (!errors.empty()) {
        return draw_problems(ui, viewport, errors,
                             editing_ ? "Fix it and save, and the game goes on." : "The game has stopped.");
    }
    if (shows_meter_ && games_->game() != nullptr) draw_meter(ui, viewport, games_->game()->budgets());
    if (Clock::now() < notice_end_) draw_notice(ui, viewport, notice_, is_warning_);
}

}  // namespace ws
