#include "ports/pc/gamepads.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <SDL.h>

namespace ws {
namespace {

// Shares of an axis's travel. Worn sticks rest off centre, and few reach their corners.
constexpr double dead_zone = 0.2;
constexpr double full_zone = 0.95;
constexpr int trigger_pulled = SDL_JOYSTICK_AXIS_MAX / 3;

/// SDL names the face buttons by their places on an Xbox pad.
constexpr std::array<std::pair<SDL_GameControllerButton, Button>, 13> button_map{{
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right},
    {SDL_CONTROLLER_BUTTON_A, Button::a},
    {SDL_CONTROLLER_BUTTON_B, Button::b},
    {SDL_CONTROLLER_BUTTON_X, Button::c},
    {SDL_CONTROLLER_BUTTON_Y, Button::d},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::l},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::r},
    {SDL_CONTROLLER_BUTTON_START, Button::menu},
    {SDL_CONTROLLER_BUTTON_BACK, Button::camera_mode},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Button::camera_mode},
}};

constexpr std::array<std::pair<SDL_GameControllerAxis, Button>, 2> trigger_map{{
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, Button::l},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, Button::r},
}};

/// The dead zone is round, and the stick rises from nothing at its edge, so that slow diagonals are possible.
Stick read_stick(SDL_GameController* pad, SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
    const double x = SDL_GameControllerGetAxis(pad, across);
    const double y = -SDL_GameControllerGetAxis(pad, down);
    const double distance = std::hypot(x, y);
    const double strength = (distance / SDL_JOYSTICK_AXIS_MAX - dead_zone) / (full_zone - dead_zone);
    if (strength <= 0) return {};
    return capped_stick(x / distance * strength * Stick::full, y / distance * strength * Stick::full);
}

Buttons read_buttons(SDL_GameController* pad) {
    Buttons held = 0;
    for (const auto& [own, button] : button_map) {
        if (SDL_GameControllerGetButton(pad, own) != 0) held |= bit(button);
    }
    for (const auto& [trigger, button] : trigger_map) {
        if (SDL_GameControllerGetAxis(pad, trigger) > trigger_pulled) held |= bit(button);
    }
    return held;
}

}  // namespace

Stick capped_stick(double x, double y) {
    const double shrink = Stick::full / std::max<double>(Stick::full, std::hypot(x, y));
    return {static_cast<std::int8_t>(std::lround(x * shrink)),
            static_cast<std::int8_t>(std::lround(y * shrink))};
}

Stick combined(Stick a, Stick b) {
    return capped_stick(a.x + b.x, a.y + b.y);
}

Gamepads::~Gamepads() {
    if (state_ == State::running) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::start() {
    if (state_ != State::not_started) return;
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // Jump is the lowest button on any pad.
    state_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ? State::running : State::unavailable;
}

void Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        const int id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
        const bool is_new = std::find(open_.begin(), open_.end(), id) == open_.end();
        if (is_new && SDL_GameControllerOpen(event.cdevice.which) != nullptr) open_.push_back(id);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        if (std::erase(open_, event.cdevice.which) > 0) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        }
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        for (const auto& [own, button] : button_map) {
            if (own == event.cbutton.button) tapped_ |= bit(button);
        }
    }
}

Controls Gamepads::take_controls() {
    Controls all{.buttons = std::exchange(tapped_, 0)};
    for (const int id : open_) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        all.buttons |= read_buttons(pad);
        all.move = combined(all.move, read_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY));
        all.look =
            combined(all.look, read_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY));
    }
    return all;
}

}  // namespace ws
