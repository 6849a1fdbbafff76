#include "core/shell/game_page.hpp"

#include "core/session/remote_session.hpp"
#include "core/shell/overlays.hpp"
#include "core/shell/progress.hpp"
#include "core/ui/font.hpp"
#include "core/ui/theme.hpp"

namespace ws {
namespace {

constexpr Buttons directions = bit(Button::up) | bit(Button::down) | bit(Button::left) | bit(Button::right);
constexpr auto all_but_directions = static_cast<Buttons>(~directions);
constexpr Tick chat_shown_for = 10 * ticks_per_second;
constexpr Tick lost_save_shown_for = 5 * ticks_per_second;

}  // namespace

void PlayGate::hear_input(InputEvent& event, Phase phase) {
    if (phase != Phase::capture || shell().lens->at() != shell().game_node) return;
    // In a text prompt Esc cancels. A second one opens the menu, even if the script asks again and again.
    const bool escapes = event.controls.typed == typed_escape;
    if (event.presses.has(Button::menu) || (escapes && shell().now < escape_counts_until_)) {
        event.caught = true;
        shell().click();
        shell().lens->go("menu");
    }
    if (event.presses.has(Button::chat) && shell().is_online()) shell().lens->go("chat");
    if (escapes) escape_counts_until_ = shell().now + ticks_per_second * 3 / 2;
}

void PlayGate::draw(DrawEvent& event, bool on_top) {
    if (!on_top) return;
    event.ui->add_rectangle({0, 0, event.screen.width, event.screen.height}, theme::night);
    draw_wrapped(*event.ui, {0, (event.screen.height - capital_height) / 2, event.screen.width, 0},
                 "Loading...", theme::faint_ink, Align::center);
}

bool GamePage::load() {
    spent_ = all_but_directions;
    typed_ = 0;
    if (shell().games->start(shell().game_id.view(), shell().settings.profile, shell().screen) ||
        !shell().has_hub)
        return true;
    unload();
    shell().lens->go(shell().way_out);
    return false;
}

/// A script or a save can also fail as its player leaves, so the errors are collected last.
void GamePage::unload() {
    const std::size_t earlier = shell().games->problems().size();
    shell().games->stop();
    const std::span<const Problem> problems = shell().games->problems();
    for (std::size_t place = 0; place < problems.size() && !shell().errors.full(); ++place) {
        const bool is_lost_save = place >= earlier && problems[place].id == ProblemId::unwritable_file;
        if (problems[place].severity == Severity::error || is_lost_save)
            shell().errors.push_back(problems[place]);
    }
}

void GamePage::hear_input(InputEvent& event, Phase phase) {
    if (phase != Phase::action) {
        spent_ = all_but_directions;
        if (phase == Phase::capture && shell().is_online())
            event.caught = !tick({.screen = shell().screen}) && shell().has_hub;
        return;
    }
    event.caught = true;
    if (shell().games->awaited()) {
        if (event.presses.has(Button::a) || event.presses.click) shell().games->retry();
        if (event.presses.has(Button::b)) shell().lens->go("menu");
    }
    Controls controls = event.controls;
    spent_ = static_cast<Buttons>((spent_ & controls.buttons & ~event.presses.buttons) | bit(Button::menu));
    controls.buttons &= static_cast<Buttons>(~spent_);
    controls.look = adjusted_look(controls.look, shell().settings);
    if (typed_ != 0) controls.typed = std::exchange(typed_, 0);
    tick(controls);
}

bool GamePage::tick(const Controls& controls) {
    const bool goes_on = shell().games->tick(controls);
    if (!goes_on && shell().has_hub) shell().lens->go(shell().way_out);
    return goes_on;
}

void GamePage::draw(DrawEvent& event, bool on_top) {
    if (const auto awaited = shell().games->awaited()) {
        if (on_top) draw_progress(*event.ui, event.screen, *awaited);
        return;
    }
    Game* game = shell().games->game();
    if (game == nullptr) return;
    const bool moves = (on_top || shell().is_online()) && shell().games->is_running();
    const Fraction between_ticks = moves ? event.between_ticks : whole;
    event.picture = &game->draw({event.screen.width, event.screen.height}, between_ticks);
    // However much UI a game has, the menu must find room in the list.
    if (!on_top) return;
    game->draw_ui(*event.ui, event.screen.style, between_ticks);
    const Screen& screen = event.screen;
    if (!shell().is_online()) {
        const std::optional<Tick> lost_at = game->session().save_lost_at();
        if (lost_at && game->world().now - *lost_at < lost_save_shown_for)
            draw_notice(*event.ui, {screen.width, screen.height}, "The game could not be saved.", true);
        return;
    }
    draw_chat(*event.ui, {4, screen.height / 3, screen.width / 2, screen.height / 2 - 8},
              game->remote()->chat(), game->world(), game->world().now - chat_shown_for);
    if (game->remote()->is_stalled())
        draw_notice(*event.ui, {screen.width, screen.height}, "Waiting for the host...", true);
}

}  // namespace ws
