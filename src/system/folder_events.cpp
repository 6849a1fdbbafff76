#include "system/folder_events.hpp"

#include <array>
#include <cstring>

#include <sys/inotify.h>
#include <unistd.h>

namespace ws {

FolderEvents::FolderEvents() : queue_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

FolderEvents::~FolderEvents() {
    if (queue_ >= 0) close(queue_);
}

std::optional<FolderEvents::Watch> FolderEvents::watch(const std::filesystem::path& path) const {
    const int number = inotify_add_watch(
        queue_, path.c_str(),
        IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF);
    return number >= 0 ? std::optional(number) : std::nullopt;
}

void FolderEvents::forget(Watch watch) const {
    inotify_rm_watch(queue_, watch);
}

std::vector<FolderEvents::Event> FolderEvents::take() const {
    std::vector<Event> events;
    std::array<char, 4096> buffer;
    for (ssize_t size = 0; (size = read(queue_, buffer.data(), buffer.size())) > 0;) {
        for (const char* next = buffer.data(); next < buffer.data() + size;) {
            inotify_event event;
            std::memcpy(&event, next, sizeof event);
            next += sizeof event;
            events.push_back({.watch = event.wd,
                              .name = event.len == 0 ? "" : next,
                              .is_folder = (event.mask & IN_ISDIR) != 0,
                              .is_being_written = (event.mask & IN_MODIFY) != 0,
                              .is_overflow = (event.mask & IN_Q_OVERFLOW) != 0});
            next += event.len;
        }
    }
    return events;
}

}  // namespace ws
