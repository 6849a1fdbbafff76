#pragma once
// Every gamepad that is plugged in, read together as one player's controller.

#include <vector>

#include "core/input/controls.hpp"

union SDL_Event;

namespace ws {

class Gamepads {
public:
    Gamepads() = default;
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Starts looking for gamepads, which can take a while the first time. Without them the game still plays.
    void start();

    void handle(const SDL_Event& event);

    /// What is held now, and what was tapped since the last call.
    Controls take_controls();

private:
    enum class State : Byte { not_started, running, unavailable };

    State state_ = State::not_started;
    std::vector<int> open_;  ///< SDL's instance ids.
    Buttons tapped_ = 0;
};

/// Two devices' sticks as one.
Stick combined(Stick a, Stick b);

/// The stick that points along (x, y), and is no further than full from the centre.
Stick capped_stick(double x, double y);

}  // namespace ws
