#include "studio/workshop/hands.hpp"

#include <SDL.h>

#include "ports/hosted/sticks.hpp"

namespace ws::worlds {
namespace {

constexpr Angle turn_per_pixel = 2;

// Keys go by their place, as WASD does, but those that are held with Ctrl go by their letter.

constexpr std::pair<SDL_Scancode, Deed> deed_keys[] = {
    {SDL_SCANCODE_R, Deed::turn},       {SDL_SCANCODE_F, Deed::paint},
    {SDL_SCANCODE_Q, Deed::pick},       {SDL_SCANCODE_G, Deed::walk},
    {SDL_SCANCODE_DELETE, Deed::erase}, {SDL_SCANCODE_BACKSPACE, Deed::erase},
    {SDL_SCANCODE_PAGEUP, Deed::raise}, {SDL_SCANCODE_PAGEDOWN, Deed::lower},
};

constexpr std::pair<SDL_Scancode, Wish> wish_keys[] = {
    {SDL_SCANCODE_E, Wish::things},          {SDL_SCANCODE_C, Wish::colors},
    {SDL_SCANCODE_RETURN, Wish::properties}, {SDL_SCANCODE_ESCAPE, Wish::menu},
    {SDL_SCANCODE_F1, Wish::help},           {SDL_SCANCODE_F5, Wish::play},
};

constexpr std::pair<SDL_Keycode, Deed> control_keys[] = {
    {SDLK_c, Deed::copy}, {SDLK_x, Deed::cut},  {SDLK_v, Deed::paste},
    {SDLK_z, Deed::undo}, {SDLK_y, Deed::redo},
};

}  // namespace

void Hands::point_at(int x, int y) {
    if (const Pointer at = window_->pointer_at(x, y); at.present) page_->point_at({at.x, at.y});
}

bool Hands::holds_control() const {
    return held_[SDL_SCANCODE_LCTRL] || held_[SDL_SCANCODE_RCTRL];
}

bool Hands::take(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) point_at(event.motion.x, event.motion.y);
    if (event.type == SDL_MOUSEBUTTONDOWN) point_at(event.button.x, event.button.y);
    if (!page_->is_in_front()) {
        held_.reset();
        return false;
    }
    switch (event.type) {
    case SDL_KEYDOWN: return press_key(event.key);
    case SDL_KEYUP:
        if (event.key.keysym.scancode == SDL_SCANCODE_F) page_->act(Deed::stop_painting);
        held_.reset(event.key.keysym.scancode % held_.size());
        steer();
        return false;
    case SDL_MOUSEMOTION:
        if ((event.motion.state & SDL_BUTTON_RMASK) != 0)
            page_->editor().rover.look_by(-event.motion.xrel * turn_per_pixel,
                                          -event.motion.yrel * turn_per_pixel);
        return false;
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_MIDDLE) page_->act(Deed::pick);
        if (event.button.button == SDL_BUTTON_LEFT)
            page_->act(holds_control() ? Deed::press_to_add : Deed::press);
        return true;
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT) page_->act(Deed::release);
        return false;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0) page_->act(event.wheel.y > 0 ? Deed::raise : Deed::lower);
        return true;
    default: return false;
    }
}

void Hands::press_with_control(const SDL_KeyboardEvent& event) {
    const bool is_shifted = (event.keysym.mod & KMOD_SHIFT) != 0;
    for (const auto& [known, deed] : control_keys) {
        const bool may_repeat = deed == Deed::undo || deed == Deed::redo;
        if (known == event.keysym.sym && (event.repeat == 0 || may_repeat))
            page_->act(deed == Deed::undo && is_shifted ? Deed::redo : deed);
    }
}

bool Hands::press_key(const SDL_KeyboardEvent& event) {
    const SDL_Scancode key = event.keysym.scancode;
    const bool is_function_key = key >= SDL_SCANCODE_F2 && key <= SDL_SCANCODE_F12 && key != SDL_SCANCODE_F5;
    if (is_function_key || (event.keysym.mod & KMOD_ALT) != 0 || key >= held_.size()) return false;
    const bool is_control = key == SDL_SCANCODE_LCTRL || key == SDL_SCANCODE_RCTRL;
    if (!is_control && (event.keysym.mod & KMOD_CTRL) != 0) {
        press_with_control(event);
        return true;
    }
    held_.set(key);
    steer();
    if (event.repeat != 0) return true;
    if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0) page_->grant(static_cast<Wish>(key - SDL_SCANCODE_1));
    for (const auto& [known, deed] : deed_keys) {
        if (known == key) page_->act(deed);
    }
    for (const auto& [known, wish] : wish_keys) {
        if (known == key) page_->grant(wish);
    }
    return true;
}

void Hands::steer() {
    const auto axis = [&](SDL_Scancode more, SDL_Scancode less) {
        return Stick::full * (static_cast<int>(held_[more]) - static_cast<int>(held_[less]));
    };
    page_->held_keys = {
        capped_stick(axis(SDL_SCANCODE_D, SDL_SCANCODE_A), axis(SDL_SCANCODE_W, SDL_SCANCODE_S)),
        capped_stick(axis(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT), axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)),
        held_[SDL_SCANCODE_SPACE], held_[SDL_SCANCODE_LSHIFT] && !holds_control()};
}

}  // namespace ws::worlds
