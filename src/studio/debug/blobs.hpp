#pragma once
// Reading a package that has been checked already, so that a fault needs no message.

#include <string>
#include <vector>

#include "core/base/reporters.hpp"
#include "core/package/package.hpp"

namespace ws {

/// Empty if this copy of the package lacks it.
std::vector<Byte> blob_of(const Package& package, EntryId entry);

/// Of a Lua file.
std::vector<std::string> lines_of(const Package& package, EntryId file);

}  // namespace ws
