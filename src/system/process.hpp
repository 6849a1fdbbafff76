#pragma once
// This program, and the machine that it runs on.

#include <string>
#include <vector>

#include "core/base/units.hpp"

namespace ws {

int process_id();
Wide resident_bytes();

/// The machine's IPv4 addresses, with its loopback among them.
std::vector<std::string> own_addresses();

/// GL could say too, but only once its driver is loaded, which takes longer than all the rest of starting.
bool has_gpu();

/// A program starts with room for about a thousand.
void allow_many_connections();

/// A reader that leaves early, or a limit on the size of files, then fails the write and ends nothing.
void survive_failed_writes();

/// What an operator asks of a server from outside.
enum class OutsideSignal : Byte { none, stop, drain };

/// From now on they wait for `take_signal`, and do not end the program.
void catch_signals();
OutsideSignal take_signal();

}  // namespace ws
