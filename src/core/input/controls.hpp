#pragma once
// The virtual controller. Every port maps its hardware to this once, and a replay is a list of these.

#include <string_view>

#include "core/base/units.hpp"

namespace ws {

/// Stored in replays: never renumber. Scripts can bind the buttons before `menu`; the rest are the engine's.
enum class Button : Byte {
    up,
    down,
    left,
    right,
    a,
    b,
    c,
    d,
    l,
    r,
    menu,
    zoom_in,
    zoom_out,
    camera_mode,
    chat,
    count
};

using Buttons = std::uint16_t;

constexpr Buttons bit(Button button) {
    return static_cast<Buttons>(1U << static_cast<unsigned>(button));
}

/// +x is right; +y is forward, or up.
struct Stick {
    static constexpr int full = 127;
    std::int8_t x = 0;
    std::int8_t y = 0;
    friend constexpr bool operator==(Stick, Stick) = default;
};

/// A mouse, a finger or a remote, on the screen. Menus turn it into focus and select; scripts never see it.
struct Pointer {
    bool present = false;
    bool down = false;
    std::int16_t x = 0;
    std::int16_t y = 0;
    friend constexpr bool operator==(Pointer, Pointer) = default;
};

/// How buttons are named on the screen. Stored in replays: never renumber.
enum class ButtonStyle : Byte {
    pad,
    keyboard,
    y_and_x,    ///< A pad whose c and d are Y and X.
    c_buttons,  ///< A pad whose c and d are C-down and C-up.
    remote,     ///< A Wii Remote.
    x_and_y,    ///< A pad whose c and d are X and Y.
};

/// It is input too: scripts can read its size, and it settles what a pointer points at.
struct Screen {
    std::int16_t width = 320;
    std::int16_t height = 240;
    ButtonStyle style = ButtonStyle::pad;
    friend constexpr bool operator==(Screen, Screen) = default;
};

// What a real keyboard types, beside printable ASCII.
inline constexpr char typed_left = 2;
inline constexpr char typed_right = 3;
inline constexpr char typed_backspace = '\b';
inline constexpr char typed_enter = '\r';
inline constexpr char typed_escape = 27;

/// The engine's menu types this, plus an entry's place, to open one of a game's own screens. So a replay has
/// it.
inline constexpr char typed_pause_screen = 16;

/// In a menu the pointer is free, and the arrows, Enter and Backspace work too. While typing, keys are
/// letters.
enum class InputMode : Byte { game, menu, typing };

/// What one player holds during one tick.
struct Controls {
    Buttons buttons = 0;  ///< The four directions move the player when `move` is at rest.
    Stick move;
    Stick look;
    Pointer pointer;
    char typed = 0;
    Screen screen;
    friend constexpr bool operator==(const Controls&, const Controls&) = default;
};

/// The button that scripts and input files call `name`, or `Button::count`.
Button button_named(std::string_view name);
std::string_view name_of(Button button);

/// Makes the stick and the four directions agree, and keeps the stick within its circle.
Controls normalised(Controls controls);

/// The script buttons that also work the camera on one platform.
struct CameraButtons {
    Buttons zoom_in = 0;
    Buttons zoom_out = 0;
    Buttons mode = 0;
};

/// What most controllers, and the keyboard, share.
inline constexpr CameraButtons shoulder_zoom{.zoom_in = bit(Button::l), .zoom_out = bit(Button::r)};

/// Presses the camera's own buttons for those of `shared` that are held and that no script has `bound`.
Controls with_camera_buttons(Controls controls, const CameraButtons& shared, Buttons bound);

}  // namespace ws
