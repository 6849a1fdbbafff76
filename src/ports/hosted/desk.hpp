#pragma once
// A keyboard and a mouse as the virtual controller. Events arrive by the frame and controls leave by the
// tick, so a press is remembered until a tick has seen it, however soon it was released.

#include <bitset>
#include <string>

#include "core/input/controls.hpp"

namespace ws {

/// A key's place, so that WASD keeps its shape in any layout. The numbers are USB's, which are SDL's too.
enum class Key : Byte {
    a = 4,
    d = 7,
    e = 8,
    f = 9,
    q = 20,
    s = 22,
    t = 23,
    w = 26,
    x = 27,
    z = 29,
    enter = 40,
    escape = 41,
    backspace = 42,
    space = 44,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    keypad_enter = 88,
    left_shift = 225,
    right_shift = 229,
};

enum class MouseButton : Byte { left, right, other };

class Desk {
public:
    void set_mode(InputMode mode);
    InputMode mode() const { return mode_; }

    void press(Key key);
    void repeat(Key key);
    void release(Key key) { held_keys_.reset(static_cast<Byte>(key)); }

    /// What the keys spell in the player's own layout.
    void type(std::string_view text);

    /// In a game, the first one only captures the pointer.
    void press(MouseButton button);
    void release(MouseButton button);
    void point_at(Pointer pointer) { pointer_ = pointer; }
    Pointer pointer() const { return pointer_; }

    /// In the window's pixels.
    void look_by(double right, double down);

    /// Away from the player is positive, and zooms in.
    void turn_wheel(int notches);

    /// For when the window can no longer see them being released.
    void release_everything();

    /// Whether the pointer should be locked to the window, and its movement passed to `look_by`.
    bool captures_pointer() const { return captures_; }
    void free_pointer() { captures_ = false; }

    /// What was held, tapped or moved since the last call. Call it every tick.
    Controls take_controls();

private:
    using Keys = std::bitset<256>;

    bool is_down(Key key) const { return (held_keys_ | tapped_keys_)[static_cast<Byte>(key)]; }
    void type_key(Key key);
    void take_menu_controls(Controls& controls);
    Buttons take_wheel();

    InputMode mode_ = InputMode::game;
    Keys held_keys_;
    Keys tapped_keys_;
    std::string typed_;
    Buttons held_clicks_ = 0;
    Buttons tapped_clicks_ = 0;
    double mouse_right_ = 0;
    double mouse_up_ = 0;
    Tick wheel_ticks_ = 0;  ///< Of zooming still owed: in if positive, out if negative.
    Pointer pointer_;
    bool clicked_ = false;
    bool captures_ = false;
    bool recaptures_ = false;  ///< Whether the pointer was captured when a menu opened.
};

}  // namespace ws
