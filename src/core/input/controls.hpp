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

/// What one player holds during one tick.
struct Controls {
    Buttons buttons = 0;  ///< The four directions move the player when `move` is at rest.
    Stick move;
    Stick look;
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

/// Presses the camera's own buttons for those of `shared` that are held and that no script has `bound`.
Controls with_camera_buttons(Controls controls, const CameraButtons& shared, Buttons bound);

}  // namespace ws
