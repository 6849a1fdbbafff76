#include "desktop/panes.hpp"

#include "core/ui/theme.hpp"
#include "studio/devtools/outline.hpp"

namespace ws {

Panes::Panes(Shell& shell, Playback& games)
    : shell_(&shell), games_(&games), ui_(games.seats()), panes_(games.seats()) {
    darkness_->sky = darkness_->fog.color = theme::night;
}

const DrawList* Panes::draw_other(int seat, const Screen& screen, Fraction between_ticks) {
    Game* game = games_->game();
    if (game == nullptr) return nullptr;
    const Fraction between = shell_->is_playing() && games_->is_running() ? between_ticks : whole;
    game->choose_viewer(seat);
    const DrawList& picture = game->draw({screen.width, screen.height}, between);
    game->draw_ui(ui_[seat], screen.style, between);
    game->choose_viewer(games_->seat());
    return &picture;
}

std::span<const Pane> Panes::draw(const Screen& screen, Fraction between_ticks) {
    for (int seat = 0; seat < games_->seats(); ++seat) {
        const bool has_keyboard = seat == games_->seat();
        UiList& ui = ui_[seat];
        ui.clear();
        const DrawList* picture =
            has_keyboard ? shell_->draw(screen, between_ticks, ui) : draw_other(seat, screen, between_ticks);
        if (games_->seats() > 1)
            draw_outline(ui, {0, 0, screen.width, screen.height}, has_keyboard ? theme::amber : theme::night);
        panes_[seat] = {picture != nullptr ? picture : darkness_.get(), &ui};
    }
    return panes_;
}

}  // namespace ws
