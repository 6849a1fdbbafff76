#pragma once
// The GameCube controller in the first socket, which the serial interface asks by itself.

#include "ports/gx/pad.hpp"

namespace ws::gx {

void start_controller();

/// For each field, so that no tap is missed.
void note_pad();

/// With every key that has been down since the last call. One that is unplugged is at rest.
Pad take_pad();

}  // namespace ws::gx
