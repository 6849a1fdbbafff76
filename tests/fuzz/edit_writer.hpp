#pragma once
// Turns bytes into edits of a replica that are well formed, with values at the ends of their ranges. Changing
// a packet's bytes seldom gets there, since a value that is out of range refuses the whole update.

#include "core/net/replica.hpp"
#include "fuzz/fuzzer.hpp"

namespace ws::fuzz {

/// An edit's kind and its place, then pairs that pick a cell and its value.
inline constexpr std::size_t recipe_bytes = 10;

/// Applies the edit too. Empty if the replica has refused it.
Blob write_edit(Replica& replica, Bytes recipe);

}  // namespace ws::fuzz
