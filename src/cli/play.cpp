#include <cstdio>

#include "cli/frame_buffer.hpp"
#include "cli/playback.hpp"
#include "core/shell/overlays.hpp"
#include "core/shell/ticker.hpp"
#include "pack/watcher.hpp"
#include "ports/pc/clock.hpp"
#include "ports/pc/input.hpp"
#include "ports/pc/speaker.hpp"

namespace ws {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view controls_help = "WASD move   Space jump   Shift run   Arrows look   Q camera";

/// What is drawn over the game in the window.
class Overlay {
public:
    explicit Overlay(bool editing) : editing_(editing), shows_meter_(editing) { tell(controls_help, 6s); }

    void toggle_meter() { shows_meter_ = !shows_meter_; }

    void tell(std::string_view text, Clock::duration time, bool is_warning = false) {
        notice_ = text;
        notice_end_ = Clock::now() + time;
        is_warning_ = is_warning;
    }

    void note_reload() {
        problems_seen_ = 0;
        tell("Reloaded", 1s);
    }

    const UiList& draw(const Playback& playback, Viewport viewport, ButtonStyle style,
                       Fraction between_ticks) {
        std::vector<Problem> errors;
        const std::vector<Problem>& problems = playback.terminal().problems();
        for (std::size_t place = 0; place < problems.size(); ++place) {
            const Problem& problem = problems[place];
            if (problem.severity == Severity::error) {
                errors.push_back(problem);
            } else if (editing_ && place >= problems_seen_) {
                tell(Text<600>{problem.place, ": ", problem.message}.view(), 6s, true);
            }
        }
        problems_seen_ = problems.size();

        ui_.clear();
        if (playback.game() != nullptr) playback.game()->draw_ui(ui_, style, between_ticks);
        if (!errors.empty()) {
            draw_problems(ui_, viewport, errors,
                          editing_ ? "Fix it and save, and the game goes on." : "The game has stopped.");
            return ui_;
        }
        if (shows_meter_ && playback.game() != nullptr) draw_meter(ui_, viewport, playback.game()->budgets());
        if (Clock::now() < notice_end_) draw_notice(ui_, viewport, notice_, is_warning_);
        return ui_;
    }

private:
    bool editing_;
    bool shows_meter_;
    std::string notice_;
    Clock::time_point notice_end_;
    bool is_warning_ = false;
    std::size_t problems_seen_ = 0;
    UiList ui_;
};

InputMode mode_for(const Playback& playback) {
    const PlayerUi* ui = playback.is_running() ? playback.game()->ui() : nullptr;
    if (ui == nullptr || !ui->has_controller()) return InputMode::game;
    return ui->keyboard.is_open() ? InputMode::typing : InputMode::menu;
}

void run_window(Playback& playback, Window& window, FolderWatcher* watcher) {
    Input input(window);
    Overlay overlay(watcher != nullptr);
    FrameBuffer frame;
    Ticker ticker;
    Speaker speaker;
    std::vector<std::int16_t> heard(std::size_t{2} * frames_per_tick);
    const auto empty_sky = std::make_unique<DrawList>();
    for (Clock::time_point last = Clock::now(); !input.quit_requested(); input.poll()) {
        const Clock::time_point now = Clock::now();
        if (input.pressed(EngineKey::budget_meter)) overlay.toggle_meter();
        if (watcher != nullptr && watcher->changed()) {
            playback.load(input.screen());
            overlay.note_reload();
            window.set_title(playback.title());
        }
        const auto elapsed = std::chrono::duration_cast<std::chrono::microseconds>(now - last);
        last += elapsed;
        for (Tick due = ticker.advance(elapsed.count()); due > 0; --due) {
            Controls controls = input.take_controls();
            controls.screen = input.screen();
            if ((controls.buttons & bit(Button::menu)) != 0) overlay.tell(controls_help, 4s);
            playback.tick(controls, pc_camera_buttons);
            input.set_mode(mode_for(playback));
            if (!playback.is_running() || !window.has_presented()) continue;
            playback.game()->audio().mix(heard);
            speaker.play(heard);
        }
        std::fflush(stdout);

        const Viewport viewport{window.viewport().width, window.viewport().height};
        const Fraction between_ticks = playback.is_running() ? ticker.between_ticks() : whole;
        const DrawList& list =
            playback.game() != nullptr ? playback.game()->draw(viewport, between_ticks) : *empty_sky;
        window.present(
            frame.draw(list, overlay.draw(playback, viewport, input.screen().style, between_ticks), viewport),
            viewport.width, viewport.height);
        sleep_until(now + window.refresh_period());
    }
}

}  // namespace

ExitStatus play_command(const PlayArguments& options) {
    std::error_code error;
    const bool is_folder = std::filesystem::is_directory(options.experience, error);
    const auto watcher = is_folder ? std::make_unique<FolderWatcher>(options.experience) : nullptr;

    // A folder with mistakes in it still opens, to show them and wait for the next save.
    Playback playback(options, is_folder);
    const bool is_experience =
        is_folder &&
        std::filesystem::exists(std::filesystem::path(options.experience) / "experience.lua", error);
    if (!playback.load({427, viewport_lines, ButtonStyle::keyboard}) && !is_experience)
        return playback.terminal().status();

    Terminal terminal;
    Window window;
    if (!window.open(playback.title(), terminal)) return terminal.status();
    if (watcher && !watcher->watching()) {
        terminal.warning(ProblemId::unreadable_file, options.experience,
                         {"the system cannot watch this folder, so saves will not reload it"});
    }
    run_window(playback, window, watcher.get());
    return playback.finish();
}

}  // namespace ws
