#include "pack/watcher.hpp"

#include <algorithm>
#include <utility>

#include "core/base/reporters.hpp"
#include "pack/folder.hpp"

namespace ws {
namespace {

using namespace std::chrono_literals;

/// Long enough for the next step of a save, and short enough to be over by the next frame.
constexpr auto quiet_when_whole = 8ms;
/// A file that is missing or empty is most likely about to be written.
constexpr auto quiet_when_absent = 250ms;
/// A program may keep a file open for good.
constexpr auto quiet_when_open = 1s;

}  // namespace

FolderWatcher::FolderWatcher(std::filesystem::path folder) : folder_(std::move(folder)) {
    rescan();
}

bool FolderWatcher::changed(Clock::time_point now) {
    for (const FolderEvents::Event& event : events_.take()) {
        if (note(event)) last_event_ = now;
    }
    // A folder that was removed has no watch to tell of its return.
    if (!last_event_ && !watching()) last_event_ = now;
    if (!last_event_ || now - *last_event_ < quiet_needed()) return false;

    const bool saved = rescan() || !touched_.empty();
    touched_.clear();
    being_written_.clear();
    last_event_.reset();
    return saved;
}

/// Returns whether the event may be part of a save.
bool FolderWatcher::note(const FolderEvents::Event& event) {
    const std::string& name = event.name;
    if (event.is_overflow) {  // Any file may have changed.
        touched_.insert(files_.begin(), files_.end());
        return true;
    }
    bool matters = false;
    for (auto [each, end] = places_.equal_range(event.watch); each != end; ++each) {
        const std::string place =
            name.empty() ? each->second : (std::filesystem::path(each->second) / name).native();
        if (event.is_folder || !affects_package(place)) {
            // A folder, or a link to one, that comes or goes matters by its files: the next scan tells.
            const bool known = std::any_of(places_.begin(), places_.end(),
                                           [&place](const auto& watched) { return watched.second == place; });
            std::error_code failure;
            matters = matters || known || (!name.starts_with('.') && is_directory(folder_ / place, failure));
            continue;
        }
        matters = true;
        touched_.insert(place);
        if (event.is_being_written) {
            being_written_.insert(place);
        } else {
            being_written_.erase(place);
        }
    }
    return matters;
}

FolderWatcher::Clock::duration FolderWatcher::quiet_needed() const {
    if (!being_written_.empty()) return quiet_when_open;
    const bool absent = std::any_of(touched_.begin(), touched_.end(), [this](const std::string& place) {
        std::error_code failure;
        return file_size(folder_ / place, failure) == 0 || failure;
    });
    return absent || !watching() ? quiet_when_absent : quiet_when_whole;
}

/// Watches every folder that there is now, and returns whether the list of files has changed.
bool FolderWatcher::rescan() {
    const auto watch = [this](const std::string& place) {
        if (const auto number = events_.watch(folder_ / place)) places_.emplace(*number, place);
    };
    const auto before = std::exchange(places_, {});
    Silence unheard;
    watch("");
    for (const std::string& place : walk_folder(folder_, unheard).folders) watch(place);

    // Listed after the watches are set, so that a file which the list misses makes an event.
    std::vector<std::string> files = walk_folder(folder_, unheard).files;
    std::erase_if(files, [](const std::string& place) { return !affects_package(place); });
    for (const std::string& place : files) {
        std::error_code failure;
        if (is_symlink(folder_ / place, failure)) watch(place);  // Its folder's watch sees only the link.
    }
    for (const auto& [number, place] : before) {
        if (!places_.contains(number)) events_.forget(number);
    }
    return std::exchange(files_, files) != files;
}

}  // namespace ws
