#pragma once
// Building with a mouse and a keyboard. It needs more of them than the virtual controller has, and each
// event where it happened, so it takes SDL's own.

#include <bitset>

#include "ports/pc/window.hpp"
#include "studio/workshop/build_page.hpp"

union SDL_Event;
struct SDL_KeyboardEvent;

namespace ws::worlds {

class Hands {
public:
    Hands(BuildPage& page, const Window& window) : page_(&page), window_(&window) {}

    /// False for an event that the rest of the program should see too.
    bool take(const SDL_Event& event);

private:
    void point_at(int x, int y);
    bool holds_control() const;
    void press_with_control(const SDL_KeyboardEvent& event);
    bool press_key(const SDL_KeyboardEvent& event);
    void steer();

    BuildPage* page_;
    const Window* window_;
    std::bitset<256> held_;  ///< By scancode.
};

}  // namespace ws::worlds
