#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ws {

/// Hears of what is made, written, moved and removed in some folders, and not in those under them.
class FolderEvents {
public:
    using Watch = int;

    struct Event {
        Watch watch = 0;
        std::string name;  ///< Empty for the watched thing itself.
        bool is_folder = false;
        bool is_being_written = false;  ///< Its writer has yet to close it.
        bool is_overflow = false;       ///< Events were lost, and the other fields say nothing.
    };

    FolderEvents();
    ~FolderEvents();
    FolderEvents(const FolderEvents&) = delete;
    FolderEvents& operator=(const FolderEvents&) = delete;

    /// Of a folder or a file. Paths that lead to the same one get the same watch.
    std::optional<Watch> watch(const std::filesystem::path& path) const;
    void forget(Watch watch) const;

    /// Those since the last call. It never waits.
    std::vector<Event> take() const;

private:
    int queue_;
};

}  // namespace ws
