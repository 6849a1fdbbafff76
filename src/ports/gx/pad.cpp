#include "ports/gx/pad.hpp"

#include "ports/bare/pad.hpp"

namespace ws::gx {
namespace {

// New ones reach about 100 and 90.
constexpr StickRange stick_range{.slack = 15, .reach = 80};
constexpr StickRange c_stick_range{.slack = 15, .reach = 70};

constexpr std::array<KeyMeaning, 8> meanings{{
    {Pad::a, Button::a},
    {Pad::b, Button::b},
    {Pad::x, Button::c},
    {Pad::y, Button::d},
    {Pad::l, Button::l},
    {Pad::r, Button::r},
    {Pad::z, Button::camera_mode},
    {Pad::start, Button::menu},
}};

constexpr std::array<KeyMeaning, 4> directions{{{Pad::up, Button::up},
                                                {Pad::down, Button::down},
                                                {Pad::left, Button::left},
                                                {Pad::right, Button::right}}};

}  // namespace

Controls controls_of(const Pad& pad, InputMode mode) {
    Controls controls{.buttons = pressed(pad.keys, meanings),
                      .move = stick_of(pad.stick.x, pad.stick.y, stick_range),
                      .look = stick_of(pad.c_stick.x, pad.c_stick.y, c_stick_range)};
    add_d_pad(controls, pressed(pad.keys, directions), mode);
    return normalised(controls);
}

}  // namespace ws::gx
