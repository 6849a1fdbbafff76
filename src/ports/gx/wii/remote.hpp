#pragma once
// What a Wii Remote's reports mean. It touches no hardware.

#include <optional>

#include "core/input/controls.hpp"
#include "core/ui/ui_list.hpp"

namespace ws::gx {

class Remote {
public:
    enum Key : std::uint16_t {
        two = 1 << 0,
        one = 1 << 1,
        b = 1 << 2,
        a = 1 << 3,
        minus = 1 << 4,
        home = 1 << 7,
        left = 1 << 8,
        right = 1 << 9,
        down = 1 << 10,
        up = 1 << 11,
        plus = 1 << 12,
    };

    static constexpr CameraButtons camera_buttons{
        .zoom_in = bit(Button::r), .zoom_out = bit(Button::l), .mode = bit(Button::d)};

    Remote(Screen screen, bool bar_is_above) : screen_(screen), bar_is_above_(bar_is_above) {}

    bool is_set_up() const;

    /// Until then, the next report to send it. It needs a pause after each.
    Bytes take_order();
    void hear(Bytes report);

    /// As it was before it connected.
    void forget() { *this = {screen_, bar_is_above_}; }

    /// Once a tick. If B `may_look`, the d-pad looks round while it is held.
    Controls take_controls(InputMode mode, bool may_look);

private:
    void see(Bytes dots);
    void add_pointer(Controls& controls, int keys, bool is_in_menu);

    Screen screen_;
    bool bar_is_above_;
    std::size_t orders_given_ = 0;
    int keys_ = 0;
    int tapped_ = 0;
    std::optional<Vec2> aim_;       ///< On the screen, or off it.
    std::optional<Vec2> put_down_;  ///< Where it aimed when the d-pad last took over.
    bool is_clicking_ = false;
    bool held_a_ = false;
};

}  // namespace ws::gx
