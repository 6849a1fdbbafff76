#include "core/ui/player_ui.hpp"

#include "core/ui/element_painter.hpp"

namespace ws {

void hear_pause_screens(PlayerUi& ui, char typed) {
    const int place = typed - typed_pause_screen;
    if (place >= 0 && place < ui.pause_screens.size() && ui.tree.exists(ui.pause_screens[place].frame))
        static_cast<void>(ui.menus.open(ui.tree, ui.pause_screens[place].frame.index, false));
    ui.pause_screens.erase_if([&](const PauseScreen& screen) { return !ui.tree.exists(screen.frame); });
}

void advance_tweens(ElementTree& tree, Tick now) {
    for (const Tween& tween : tree.tweens) {
        Element& element = tree.edit(tween.node);
        const Vec3 value = value_at(tween, now);
        if (tween.field == TweenField::pos) {
            element.pos = {value.x, value.y};
        } else if (tween.field == TweenField::color) {
            element.color = {static_cast<Byte>(value.x), static_cast<Byte>(value.y),
                             static_cast<Byte>(value.z)};
            element.colored = true;
        } else {
            element.value = value.x;
        }
    }
}

void draw_ui(UiList& list, PlayerUi& ui, const SceneAssets& assets, const Screen& screen, Tick now) {
    ui.tree.arrange(screen, ui.menus.focus());
    draw_elements(list, ui.tree, ui.keyboard.is_open() ? no_slot : ui.menus.focus(), assets, screen.style);
    ui.toasts.draw(list, screen, now);
    if (ui.keyboard.is_open()) ui.keyboard.draw(list, screen, now);
}

}  // namespace ws
