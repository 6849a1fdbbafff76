#pragma once
// All of one player's UI. While a menu or the keyboard is open it has the controller, and the game has none.

#include "core/package/scene_assets.hpp"
#include "core/ui/keyboard.hpp"
#include "core/ui/menus.hpp"
#include "core/ui/toasts.hpp"

namespace ws {

/// The smallest screen, the DS's. Every UI has to fit in it.
inline constexpr Screen safe_area{256, 192};

/// An entry that a game has added to the engine's menu.
struct PauseScreen {
    static constexpr int most = 4;
    static constexpr int longest_title = 24;

    Text<longest_title> title;
    ElementId frame;
};

struct PlayerUi {
    ElementTree tree;
    Menus menus;
    Keyboard keyboard;
    Toasts toasts;
    MenuInput input;
    FixedVector<PauseScreen, PauseScreen::most> pause_screens;

    bool has_controller() const { return menus.any_open() || keyboard.is_open(); }
};

/// Opens the one that `typed` stands for, if any, and drops those whose frame is gone.
void hear_pause_screens(PlayerUi& ui, char typed);

/// Moves the elements' tweens to `now`. One that is over stays in the list, for the caller to announce.
void advance_tweens(ElementTree& tree, Tick now);

void draw_ui(UiList& list, PlayerUi& ui, const SceneAssets& assets, const Screen& screen, Tick now);

}  // namespace ws
