#pragma once
// Tells when an experience folder has been saved to. One save is a burst of file system events, and in the
// middle of it a file may be missing, empty or half written. So events only make a save pending, and it is
// announced once the folder has been quiet for a while: briefly if every touched file looks whole, else
// longer.

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "system/folder_events.hpp"

namespace ws {

class FolderWatcher {
public:
    using Clock = std::chrono::steady_clock;

    /// Make it before reading the folder, so that no save falls in between.
    explicit FolderWatcher(std::filesystem::path folder);

    /// False if the system would not watch the folder, so that saves go unnoticed.
    bool watching() const { return !places_.empty(); }

    /// True once for each save. Call it every frame: it never waits, and costs one system call when idle.
    bool changed(Clock::time_point now = Clock::now());

private:
    bool note(const FolderEvents::Event& event);
    Clock::duration quiet_needed() const;
    bool rescan();

    std::filesystem::path folder_;
    FolderEvents events_;
    /// What each watch is on; links can give it several places.
    std::multimap<FolderEvents::Watch, std::string> places_;
    std::vector<std::string> files_;  ///< Those that affect the package, at the last scan.
    std::set<std::string> touched_;
    std::set<std::string> being_written_;
    std::optional<Clock::time_point> last_event_;  ///< Set while a save is pending.
};

}  // namespace ws
