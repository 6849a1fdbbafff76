#include "ports/ds/buttons.hpp"

#include "ports/bare/bindings.hpp"

namespace ws::ds {

bool shares_zoom_with_use(const Actions& actions) {
    return is_spare(actions, camera_buttons.zoom_out) && (actions.bound() & camera_buttons.zoom_out) != 0;
}

void CameraControls::add_to(Controls& controls, const Actions* actions) {
    // It takes a tick to learn whether a press has used something.
    if ((controls.buttons & camera_buttons.zoom_out) == 0) {
        press_ = Press::none;
    } else if (actions == nullptr || actions->held(actions->find("use")) || !shares_zoom_with_use(*actions)) {
        press_ = Press::spent;
    } else if (press_ != Press::spent) {
        press_ = press_ == Press::none ? Press::fresh : Press::zooms;
    }
    if (press_ == Press::zooms) controls.buttons |= bit(Button::zoom_out);

    if (actions == nullptr || (controls.buttons & look_button & ~actions->bound()) == 0) return;
    controls.look = normalised(controls).move;
    for (const Button button : {Button::up, Button::down, Button::left, Button::right})
        controls.buttons &= static_cast<Buttons>(~bit(button));
}

}  // namespace ws::ds
