#pragma once
// Turns bytes into scripts that call the API. It goes by the API's own table, so it reaches every name.
//
// An input is a row of steps of one length. A step picks a name and a side, and its other bytes pick the
// arguments: mostly of the types that the table gives, and otherwise anything. Zeros give a call that works.

#include "fuzz/fuzzer.hpp"

namespace ws::fuzz {

struct Scripts {
    std::string server;
    std::string client;
};

Scripts write_scripts(Bytes input);

/// Inputs that together use each name on each side that has it, and write each field too. `choice` picks
/// every argument.
Blobs every_step(Byte choice);

inline constexpr std::size_t step_bytes = 20;
inline constexpr std::size_t most_steps = 16;

}  // namespace ws::fuzz
