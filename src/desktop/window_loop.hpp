#pragma once
// The PC's main loop: fixed ticks, and a frame for each refresh of the display.

#include <functional>

#include "desktop/notices.hpp"
#include "desktop/playback.hpp"
#include "ports/pc/window.hpp"

union SDL_Event;

namespace ws {

/// Has the first look at each event that is not for the devtools. True keeps it from the game.
using EventTaker = std::function<bool(const SDL_Event&)>;

/// For the window.
std::string title_of(const Games& games);

/// Until the shell is over or the window is closed. The window has a pane for each seat. `each_frame` comes
/// before that frame's ticks.
void run_window(Shell& shell, Playback& games, Window& window, Notices& notices,
                const std::function<void(const Screen&)>& each_frame, const EventTaker& take = {});

}  // namespace ws
