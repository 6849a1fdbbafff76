#include "ports/n64/pad.hpp"

#include <array>

#include "ports/bare/pad.hpp"

namespace ws::n64 {
namespace {

// A new stick reaches about 80 along an axis. A worn one falls short of that, and rests off centre.
constexpr StickRange range{.slack = 8, .reach = 68};

constexpr std::array<KeyMeaning, 9> meanings{{
    {Pad::a, Button::a},
    {Pad::b, Button::b},
    {Pad::z, Button::c},
    {Pad::c_left, Button::d},
    {Pad::l, Button::l},
    {Pad::r, Button::r},
    {Pad::c_up, Button::zoom_in},
    {Pad::c_down, Button::zoom_out},
    {Pad::start, Button::menu},
}};

constexpr std::array<KeyMeaning, 4> directions{{{Pad::up, Button::up},
                                                {Pad::down, Button::down},
                                                {Pad::left, Button::left},
                                                {Pad::right, Button::right}}};

}  // namespace

Controls controls_of(Pad pad, InputMode mode) {
    Controls controls{.buttons = pressed(pad.keys, meanings), .move = stick_of(pad.x, pad.y, range)};
    add_d_pad(controls, pressed(pad.keys, directions), mode);
    return normalised(controls);
}

}  // namespace ws::n64
