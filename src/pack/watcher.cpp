#include "pack/watcher.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include <sys/inotify.h>
#include <unistd.h>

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

constexpr std::uint32_t watched_events =
    IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;

/// Whoever loads the folder reports its problems.
struct Unheard final : Reporter {
    void report(const Problem& /*problem*/) override {}
};

}  // namespace

FolderWatcher::FolderWatcher(std::filesystem::path folder)
    : folder_(std::move(folder)), queue_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    rescan();
}

FolderWatcher::~FolderWatcher() {
    if (queue_ >= 0) close(queue_);
}

bool FolderWatcher::changed(Clock::time_point now) {
    if (read_events()) last_event_ = now;
    // A folder that was removed has no watch to tell of its return.
    if (!last_event_ && !watching()) last_event_ = now;
    if (!last_event_ || now - *last_event_ < quiet_needed()) return false;

    const bool saved = rescan() || !touched_.empty();
    touched_.clear();
    being_written_.clear();
    last_event_.reset();
    return saved;
}

bool FolderWatcher::read_events() {
    bool any = false;
    std::array<char, 4096> buffer;
    for (ssize_t size = 0; (size = read(queue_, buffer.data(), buffer.size())) > 0;) {
        for (const char* next = buffer.data(); next < buffer.data() + size;) {
            inotify_event event;
            std::memcpy(&event, next, sizeof event);
            next += sizeof event;
            any = note_event(event.wd, event.mask, event.len == 0 ? "" : next) || any;
            next += event.len;
        }
    }
    return any;
}

/// Returns whether the event may be part of a save.
bool FolderWatcher::note_event(int watch, std::uint32_t what, std::string_view name) {
    if ((what & IN_Q_OVERFLOW) != 0) {  // Events were lost, so any file may have changed.
        touched_.insert(files_.begin(), files_.end());
        return true;
    }
    bool matters = false;
    for (auto [each, end] = places_.equal_range(watch); each != end; ++each) {
        const std::string place =
            name.empty() ? each->second : (std::filesystem::path(each->second) / name).native();
        if ((what & IN_ISDIR) != 0 || !affects_package(place)) {
            // A folder, or a link to one, that comes or goes matters by its files: the next scan tells.
            const bool known = std::any_of(places_.begin(), places_.end(),
                                           [&place](const auto& watched) { return watched.second == place; });
            std::error_code failure;
            matters = matters || known || (!name.starts_with('.') && is_directory(folder_ / place, failure));
            continue;
        }
        matters = true;
        touched_.insert(place);
        if ((what & IN_MODIFY) != 0) {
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
        const int number = inotify_add_watch(queue_, (folder_ / place).c_str(), watched_events);
        if (number >= 0) places_.emplace(number, place);
    };
    const std::multimap<int, std::string> before = std::exchange(places_, {});
    Unheard unheard;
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
        if (!places_.contains(number)) inotify_rm_watch(queue_, number);
    }
    return std::exchange(files_, files) != files;
}

}  // namespace ws
