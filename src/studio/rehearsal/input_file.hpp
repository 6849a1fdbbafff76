#pragma once
// The file that `ws64 run --input` reads: lines of `TICK PLAYER HELD`.

#include <optional>
#include <string>
#include <vector>

#include "core/base/problem.hpp"
#include "core/input/controls.hpp"

namespace ws {

struct InputChange {
    Tick tick = 0;
    int seat = 0;
    Controls controls;
};

/// Reads `up+a` or `move=0,1` into `controls`. Gives what is wrong with it, or nothing.
std::string parse_held(std::string_view text, Controls& controls);

/// In the order of their ticks. It reports every faulty line, and then gives nothing.
std::optional<std::vector<InputChange>> read_input_file(const std::string& path, int players,
                                                        Reporter& reporter);

}  // namespace ws
