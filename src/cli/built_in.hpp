#pragma once

#include "core/base/units.hpp"

namespace ws {

/// `experiences/course`, packed when the program was built.
Bytes built_in_course();

}  // namespace ws
