#pragma once
// What the standard library's containers need of a system. Only online play uses them.

#include "core/base/units.hpp"

namespace ws::gx {

/// `new` then takes from this block.
void start_heap(Block block);

}  // namespace ws::gx
