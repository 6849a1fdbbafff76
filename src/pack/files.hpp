#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/base/problem.hpp"
#include "system/file.hpp"

namespace ws {

/// Reads a regular file; a pipe or a device is refused without waiting on it. Messages name `place`, or the
/// path if that is empty.
std::optional<std::vector<Byte>> read_file(const std::filesystem::path& path, std::size_t max_bytes,
                                           Reporter& reporter, std::string_view place = {});

/// Afterwards the file is whole, or as it was before.
[[nodiscard]] bool write_file(const std::filesystem::path& path, Bytes bytes, Reporter& reporter,
                              Readers readers = Readers::anyone);

}  // namespace ws
