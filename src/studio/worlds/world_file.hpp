#pragma once
// A world on disk: a log that every change is added to, and that is compacted as it grows.

#include <filesystem>
#include <memory>

#include "core/base/problem.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {

class WorldFile {
public:
    // Each gives null after reporting why. The reporter outlives the file, and hears of writes that fail.

    /// For one program at a time.
    static std::unique_ptr<WorldFile> open(const std::filesystem::path& path, Reporter& reporter);

    /// With all that `first` holds, or not at all. There must be no such file yet.
    static std::unique_ptr<WorldFile> create(const std::filesystem::path& path, const ydoc::Document& first,
                                             Reporter& reporter);

    ydoc::Document& document();

    /// Call it often, outside any transaction: it flushes, and compacts when that is due.
    void poll();
};

/// A copy to look at, even while another program has the file open.
std::optional<ydoc::Document> read_world(const std::filesystem::path& path, Reporter& reporter);

}  // namespace ws::worlds
