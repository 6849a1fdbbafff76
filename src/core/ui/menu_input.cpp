#include "core/ui/menu_input.hpp"

namespace ws {

Button MenuPresses::direction() const {
    for (const Button button : {Button::up, Button::down, Button::left, Button::right}) {
        if (has(button)) return button;
    }
    return Button::count;
}

MenuPresses MenuInput::update(const Controls& controls) {
    constexpr Tick first_repeat = 12;
    constexpr Tick repeat = 3;
    constexpr Buttons directions =
        bit(Button::up) | bit(Button::down) | bit(Button::left) | bit(Button::right);
    const int held = controls.buttons & directions;
    held_for_ = held != 0 && held == (before_.buttons & directions) ? held_for_ + 1 : 0;
    const bool repeats = held_for_ == first_repeat;
    if (repeats) held_for_ -= repeat;

    MenuPresses presses{
        .buttons = static_cast<Buttons>((controls.buttons & ~before_.buttons) | (repeats ? held : 0)),
        .typed = controls.typed};
    const Pointer& pointer = controls.pointer;
    presses.click = pointer.down && !before_.pointer.down;
    // A pointer that only rests where a menu has opened must not take the focus.
    const bool moved = pointer.present && before_.pointer.present &&
                       (pointer.x != before_.pointer.x || pointer.y != before_.pointer.y);
    if (moved || presses.click) presses.pointer = Vec2{pointer.x, pointer.y};
    before_ = controls;
    return presses;
}

}  // namespace ws
