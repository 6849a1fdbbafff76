#pragma once
// The controller as menus hear it: presses, not holds, with a direction repeating while it is held.

#include <optional>

#include "core/input/controls.hpp"
#include "core/ui/ui_list.hpp"

namespace ws {

struct MenuPresses {
    Buttons buttons = 0;
    std::optional<Vec2> pointer;  ///< Only in a tick in which it has moved or clicked.
    bool click = false;
    char typed = 0;

    bool has(Button button) const { return (buttons & bit(button)) != 0; }

    /// One of the four directions, or `Button::count`.
    Button direction() const;
};

class MenuInput {
public:
    /// Call it every tick, also while no menu is open, so that a button that is already down is no press.
    /// The controls are normalised.
    MenuPresses update(const Controls& controls);

private:
    Controls before_;
    Tick held_for_ = 0;
};

}  // namespace ws
