#pragma once
// Starts the devices that both consoles have, and keeps them going by interrupts.

namespace ws::gx {

void start_system();

/// Silences the interrupts and the devices, as a loader expects to find them.
void stop_system();

/// Until the next interrupt, which is at most a millisecond away.
void doze();

}  // namespace ws::gx
