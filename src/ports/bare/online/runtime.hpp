#pragma once
// What the standard library's containers need of a system. Only online play uses them.

#include "core/base/text.hpp"
#include "core/shell/ticker.hpp"

namespace ws {

struct Runtime {
    Block heap;  ///< For `new`.
    Microseconds (*now)() = nullptr;
    void (*crash)(Pieces cause) = nullptr;  ///< It never returns.
};

void start_runtime(const Runtime& runtime);

}  // namespace ws
