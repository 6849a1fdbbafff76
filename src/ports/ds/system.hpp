#pragma once
// Time and the keys, which the one interrupt keeps up.

#include "core/input/controls.hpp"
#include "core/shell/ticker.hpp"

namespace ws::ds {

void start_system();

/// Returns as the next vertical blank begins.
void await_frame();

/// Since the last call, if that was less than two minutes ago.
Microseconds take_elapsed();

/// What is down, or has been since the last call: a frame may take longer than a tap.
Buttons take_buttons();

}  // namespace ws::ds
