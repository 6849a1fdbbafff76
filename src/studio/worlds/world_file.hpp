#pragma once
// A world on disk: a log that every change is added to, and that is compacted as it grows.
// docs/stored-files.md has the bytes.

#include <filesystem>
#include <memory>

#include "core/base/problem.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {

/// A change is written as soon as its transaction ends, so killing the program loses none.
class WorldFile {
public:
    // Each gives null after reporting why. The reporter outlives the file, and hears of writes that fail.

    /// For one program at a time. A file that is damaged part way opens as it was before that place, with a
    /// warning that names a copy of all of it.
    static std::unique_ptr<WorldFile> open(const std::filesystem::path& path, Reporter& reporter);

    /// With all that `first` holds, or not at all. There must be no such file yet.
    static std::unique_ptr<WorldFile> create(const std::filesystem::path& path, const ydoc::Document& first,
                                             Reporter& reporter);

    /// With the note of where it is shared. It refuses a world that a program has open.
    [[nodiscard]] static bool remove(const std::filesystem::path& path, Reporter& reporter);

    ~WorldFile();

    ydoc::Document& document();

    /// Call it often, outside any transaction: it flushes, and compacts when that is due.
    void poll();

    /// Waits for the disk. False if a change could not be written: it is then held, and tried again.
    [[nodiscard]] bool flush();

    /// Writes the file afresh, as one record. If that fails the log goes on as it was.
    bool compact();

private:
    struct State;
    explicit WorldFile(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// A copy to look at, even while another program has the file open.
std::optional<ydoc::Document> read_world(const std::filesystem::path& path, Reporter& reporter);

/// The file beside a world's that says where it is shared.
std::filesystem::path share_file_of(const std::filesystem::path& world_file);

}  // namespace ws::worlds
