#pragma once

#include <filesystem>

#include "core/base/problem.hpp"
#include "formats/cdml/reader.hpp"

namespace ws {

/// "settings.cdml:3:14"
std::string place_in(const std::filesystem::path& path, cdml::Position position);

/// Reads a file of at most 8 MB, or reports why not.
std::optional<cdml::Reading> read_cdml(const std::filesystem::path& path, Reporter& reporter,
                                       const cdml::ReadOptions& options = {});

}  // namespace ws
