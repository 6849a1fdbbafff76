#pragma once

#include "pack/writer.hpp"

namespace ws {

/// Adds each console's form of each texture, and each model's display lists. `draft` names them, for a
/// message.
void add_variants(std::vector<PackEntry>& entries, const Package& draft, Reporter& reporter);

}  // namespace ws
