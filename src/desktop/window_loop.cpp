#include "desktop/window_loop.hpp"

#include <cstdio>

#include "core/shell/ticker.hpp"
#include "desktop/panes.hpp"
#include "desktop/screenshot.hpp"
#include "ports/pc/input.hpp"
#include "ports/pc/speaker.hpp"
#include "studio/devtools/devtools.hpp"
#include "system/places.hpp"

namespace ws {
namespace {

using namespace std::chrono_literals;

class Loop {
public:
    Loop(Shell& shell, Playback& games, Window& window, Notices& notices, EventTaker take)
        : shell_(shell), games_(games), window_(window), notices_(notices), take_(std::move(take)) {
        input_.gamepads().reserved = games.seats() - 1;
        input_.set_mode(shell.input_mode());
        if (games.seats() > 1) notices.tell("Tab or a click moves the keyboard", 4s);
    }

    void run(const std::function<void(const Screen&)>& each_frame) {
        for (Clock::time_point last = Clock::now(); !input_.quit_requested() && !shell_.is_over(); poll()) {
            const Clock::time_point now = Clock::now();
            obey_keys();
            each_frame(input_.screen());
            const auto elapsed = std::chrono::duration_cast<std::chrono::microseconds>(now - last);
            last += elapsed;
            for (Tick due = ticker_.advance(elapsed.count()); due > 0; --due) tick();
            std::fflush(stdout);
            draw();
            sleep_until(now + window_.refresh_period());
        }
        shell_.shut_down();
    }

private:
    void poll() {
        input_.picks = devtools_.is_open();
        input_.poll(
            [this](const SDL_Event& event) { return devtools_.take(event) || (take_ && take_(event)); });
    }

    void obey_keys() {
        if (input_.pressed(EngineKey::budget_meter)) notices_.toggle_meter();
        if (input_.pressed(EngineKey::devtools)) devtools_.toggle();
        if (input_.pressed(EngineKey::ds_preview)) {
            window_.previews_ds = !window_.previews_ds;
            notices_.tell("The DS's screen. F4 goes back", window_.previews_ds ? 2s : 0s);
        }
        if (input_.pressed(EngineKey::next_player)) window_.focus = (window_.focus + 1) % games_.seats();
        games_.choose_seat(window_.focus);
    }

    void tick() {
        for (int seat = 1; seat < games_.seats(); ++seat)
            games_.gamepads[seat] = input_.gamepads().take_controls(seat - 1);
        Controls controls = input_.take_controls();
        controls.screen = input_.screen();
        shell_.tick(controls);
        input_.set_mode(shell_.input_mode());
        if (shell_.audio() == nullptr || !window_.has_presented()) return;
        shell_.audio()->mix(heard_);
        speaker_.play(heard_);
    }

    void draw() {
        if (title_ != title_of(played_)) window_.set_title(title_ = title_of(played_));
        const Screen screen = input_.screen();
        const std::span<const Pane> panes = panes_.draw(screen, ticker_.between_ticks());
        if (input_.pressed(EngineKey::screenshot)) take_screenshot(panes);  // Before the tools draw over it.
        notices_.draw(panes_.own_ui(), shell_, screen);
        if (Timeline* timeline = games_.timeline()) {
            const DrawList& picture = *panes[games_.seat()].picture;
            if (input_.pick()) devtools_.pick(*timeline, picture, {input_.pick()->x, input_.pick()->y});
            devtools_.mark(*timeline, picture, panes_.own_ui());
        }
        window_.present(panes);
        devtools_.draw(games_.timeline());
    }

    void take_screenshot(std::span<const Pane> panes) {
        const std::string_view id = played_.game() != nullptr ? played_.game()->manifest().id.view() : hub_id;
        const std::filesystem::path file =
            save_screenshot(panes, window_.layout(), user_folder() / "screenshots", id, terminal_);
        notices_.tell(file.empty() ? "The screenshot could not be saved" : "Saved " + file.string(), 3s,
                      file.empty());
    }

    Shell& shell_;
    Playback& games_;
    const Games& played_ = *shell_.context().games;  ///< Those, or a host's.
    Window& window_;
    Notices& notices_;
    EventTaker take_;
    Terminal terminal_;
    Input input_{window_};
    Panes panes_{shell_, games_};
    Devtools devtools_{shell_, window_.handle(), terminal_, user_folder() / "dumps"};
    Ticker ticker_;
    Speaker speaker_;
    std::array<std::int16_t, std::size_t{2} * frames_per_tick> heard_{};
    std::string title_ = title_of(played_);
};

}  // namespace

std::string title_of(const Games& games) {
    const Game* game = games.game();
    if (game == nullptr || game->manifest().id.view() == hub_id) return "workshop64";
    return std::string(game->manifest().title.view()) + " - workshop64";
}

void run_window(Shell& shell, Playback& games, Window& window, Notices& notices,
                const std::function<void(const Screen&)>& each_frame, const EventTaker& take) {
    Loop(shell, games, window, notices, take).run(each_frame);
}

}  // namespace ws
