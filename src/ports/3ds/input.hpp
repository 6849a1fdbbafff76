#pragma once
// The buttons, the circle pad and the pen, which the system's hid:USER keeps in a page that it shares.

#include <optional>

#include "core/input/controls.hpp"
#include "core/ui/ui_list.hpp"

namespace ws::ctr {

inline constexpr CameraButtons camera_buttons{
    .zoom_in = bit(Button::l), .zoom_out = bit(Button::r), .mode = bit(Button::d)};

struct Input {
    Controls controls;
    std::optional<Vec2> pen;
};

void start_input();

/// Once a frame, so that a tap between two ticks is not missed.
void sample_input();

/// In a game the d-pad looks.
Input take_input(InputMode mode);

}  // namespace ws::ctr
