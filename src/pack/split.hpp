#pragma once
// Splits a package into the files that a `Download` puts together again.

#include <map>
#include <optional>

#include "delivery/blob.hpp"

namespace ws {

/// By name. Packages that have a blob in common share its file.
using BlobFiles = std::map<std::string, std::vector<Byte>>;

/// Adds its head and its assets to `files`, without the consoles' variants, and returns the head.
std::optional<BlobId> split_package(const Package& package, BlobFiles& files, Reporter& reporter);

}  // namespace ws
