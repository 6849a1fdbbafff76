#pragma once
// What the buttons and the sticks of a GameCube controller mean. It touches no hardware.

#include "core/input/controls.hpp"
#include "core/ui/ui_list.hpp"

namespace ws::gx {

struct Pad {
    enum Key : std::uint16_t {
        left = 1 << 0,
        right = 1 << 1,
        down = 1 << 2,
        up = 1 << 3,
        z = 1 << 4,
        r = 1 << 5,
        l = 1 << 6,
        a = 1 << 8,
        b = 1 << 9,
        x = 1 << 10,
        y = 1 << 11,
        start = 1 << 12,
    };

    int keys = 0;
    Vec2 stick;  ///< From where it rests, like the next.
    Vec2 c_stick;
};

Controls controls_of(const Pad& pad, InputMode mode);

}  // namespace ws::gx
