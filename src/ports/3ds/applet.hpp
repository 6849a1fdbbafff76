#pragma once
// Our dealings with the system's manager of programs, APT: HOME, sleep, the power button and closing.

#include "ports/3ds/kernel.hpp"

namespace ws::ctr {

/// Returns once we may use the screens.
void start_applet();

/// Once a frame: answers the system. True if it wants the console, for sleep or the HOME Menu.
bool is_called_away();

// The GPU has to be idle for these two, and the DSP stopped. They return when the player is back, or has
// closed the program.

void go_where_called();

/// Runs one of the system's own helpers, which changes `settings` to its answer.
void run_library_applet(Word id, Block settings, Handle memory);

/// If so, the screens may no longer be ours.
bool is_told_to_close();

[[noreturn]] void close_applet();

}  // namespace ws::ctr
