#include "core/shell/engine_menu.hpp"

#include "core/ui/theme.hpp"

namespace ws {
namespace {

Rectangle card_for(const Choices& rows, const Screen& screen) {
    return ChoiceList::card_around({screen.width / 2, screen.height / 2 - 8}, 160, rows);
}

}  // namespace

bool EngineMenu::load() {
    list_.restart();
    return true;
}

Choices EngineMenu::rows() const {
    Choices rows;
    rows.push_back({"Resume"});
    if (const PlayerUi* ui = shell().games->is_running() ? shell().games->game()->ui() : nullptr) {
        for (const PauseScreen& screen : ui->pause_screens) rows.push_back({screen.title.view()});
    }
    rows.push_back({"Settings"});
    rows.push_back({shell().has_hub ? "Leave the game" : "Quit"});
    return rows;
}

void EngineMenu::hear_input(InputEvent& event, Phase phase) {
    if (phase != Phase::action) return;
    const Choices all = rows();
    const int focus = list_.focus();
    const auto turn = list_.press(all, card_for(all, shell().screen), event.presses);
    if (turn || list_.focus() != focus) shell().click(turn ? whole : whole / 2);
    if (!turn) return;

    event.caught = true;
    if (turn->row == all.size() - 2) {
        shell().lens->go("settings");
    } else if (turn->row < all.size() - 2) {
        if (turn->row > 0) game_->open_pause_screen(turn->row - 1);
        shell().lens->go("..");
    } else if (shell().has_hub) {
        shell().lens->go("/hub");
    } else {
        shell().shut_down();
    }
}

void EngineMenu::draw(DrawEvent& event, bool on_top) {
    event.ui->add_rectangle({0, 0, event.screen.width, event.screen.height}, theme::dusk, Opacity::half);
    if (!on_top) return;
    const Game* game = shell().games->game();
    const Choices all = rows();
    list_.draw(*event.ui, all, card_for(all, event.screen),
               game != nullptr ? game->manifest().title.view() : "Paused");
}

}  // namespace ws
