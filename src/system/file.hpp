#pragma once
// What `std::filesystem` lacks: locks, flushing to the disk, and opening that never waits.
// When a call fails, `errno` says why.

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/units.hpp"

namespace ws {

enum class Readers : Byte { anyone, owner };

/// An open file, or none.
class File {
public:
    struct Facts {
        std::filesystem::file_type type{};  ///< Regular, a directory, or else unknown.
        std::size_t size = 0;
    };

    /// It does not wait for a pipe's writer. A folder opens too, to be locked or flushed.
    static File open(const std::filesystem::path& path);

    /// Empty, for writing. It never follows a link.
    static File create(const std::filesystem::path& path, Readers readers);

    /// For writing, and locked while it still had that name. `EWOULDBLOCK` means that another has the lock.
    static File open_locked(const std::filesystem::path& path, bool may_create);

    File() = default;
    File(File&& other) noexcept : handle_(std::exchange(other.handle_, none)) {}
    File& operator=(File&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~File();

    bool is_open() const { return handle_ != none; }
    std::optional<Facts> facts() const;

    /// Fills `bytes`, and shortens it if the file ends first.
    [[nodiscard]] bool read(std::vector<Byte>& bytes) const;
    [[nodiscard]] bool write(Bytes bytes, std::size_t offset = 0) const;
    [[nodiscard]] bool resize(std::size_t size) const;

    /// Waits for the disk.
    [[nodiscard]] bool flush() const;

    /// Until it is closed. `EWOULDBLOCK` means that another has the lock.
    [[nodiscard]] bool lock() const;

private:
    static constexpr int none = -1;
    explicit File(int handle) : handle_(handle) {}

    int handle_ = none;
};

/// Renames in one step, or else removes the draft. Without `may_replace`, `EEXIST` means that the name is
/// taken.
[[nodiscard]] bool put_draft_in_place(const std::filesystem::path& draft, const std::filesystem::path& path,
                                      bool may_replace);

/// Removes it, and leaves `errno` as it was.
void discard_draft(const std::filesystem::path& draft);

}  // namespace ws
