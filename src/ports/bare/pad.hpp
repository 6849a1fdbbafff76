#pragma once
// What the consoles' controllers have in common.

#include <algorithm>
#include <utility>

#include "core/base/maths.hpp"
#include "core/input/controls.hpp"

namespace ws {

/// A bit of a controller's report, and the button that it stands for.
using KeyMeaning = std::pair<int, Button>;

inline Buttons pressed(int keys, std::span<const KeyMeaning> meanings) {
    Buttons buttons = 0;
    for (const auto& [key, button] : meanings) {
        if ((keys & key) != 0) buttons |= bit(button);
    }
    return buttons;
}

/// A worn stick rests up to `slack` off centre, and gets no further than `reach`.
struct StickRange {
    int slack = 0;
    int reach = 0;
};

/// The tilt is rescaled and its direction kept.
inline Stick stick_of(int x, int y, StickRange range) {
    const int tilt = square_root(x * x + y * y);
    if (tilt <= range.slack) return {};
    const int strength =
        (std::min(tilt, range.reach) - range.slack) * Stick::full / (range.reach - range.slack);
    return {static_cast<std::int8_t>(x * strength / tilt), static_cast<std::int8_t>(y * strength / tilt)};
}

/// For a d-pad beside a stick: it looks round in a game, and moves the focus elsewhere.
inline void add_d_pad(Controls& controls, Buttons directions, InputMode mode) {
    if (mode != InputMode::game) {
        controls.buttons |= directions;
    } else if (directions != 0) {
        controls.look = normalised({.buttons = directions}).move;
    }
}

}  // namespace ws
