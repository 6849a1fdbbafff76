#pragma once

#include "core/shell/shell.hpp"
#include "desktop/playback.hpp"
#include "ports/pc/layout.hpp"

namespace ws {

/// What each local player sees. The one who has the keyboard sees the shell, and the others only the game.
class Panes {
public:
    /// Both outlive it.
    Panes(Shell& shell, Playback& games);

    /// They last until the next call.
    std::span<const Pane> draw(const Screen& screen, Fraction between_ticks);

    /// Of the player who has the keyboard. More can be added to it until the frame is shown.
    UiList& own_ui() { return ui_[games_->seat()]; }

private:
    const DrawList* draw_other(int seat, const Screen& screen, Fraction between_ticks);

    Shell* shell_;
    Playback* games_;
    std::vector<UiList> ui_;
    std::vector<Pane> panes_;
    std::unique_ptr<DrawList> darkness_ = std::make_unique<DrawList>();
};

}  // namespace ws
