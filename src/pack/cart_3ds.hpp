#pragma once
// A .3dsx holds its library at the end of its data, so the system's loader brings that into memory too, and
// the program need not find its own file.

#include <vector>

#include "core/base/units.hpp"

namespace ws {

struct Split3dsx {
    std::vector<Byte> program;  ///< A .3dsx with no library. Empty if the image is not one of ours.
    Bytes library;              ///< In the image.
};

Split3dsx split_3dsx(Bytes image);

/// `program` came from `split_3dsx`.
std::vector<Byte> join_3dsx(Bytes program, Bytes library);

}  // namespace ws
