#include "system/file.hpp"

#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ws {
namespace {

namespace fs = std::filesystem;

constexpr int harmless = O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
constexpr mode_t for_owner = S_IRUSR | S_IWUSR;
constexpr mode_t for_anyone = for_owner | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH;

bool rename_without_replacing(const char* from, const char* to) {
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return true;
    // NFS has no such rename, but it has links.
    return errno == EINVAL && link(from, to) == 0 && unlink(from) == 0;
}

}  // namespace

File File::open(const fs::path& path) {
    return File(::open(path.c_str(), O_RDONLY | harmless));
}

File File::create(const fs::path& path, Readers readers) {
    unlink(path.c_str());  // One that is there would keep its own readers.
    return File(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | harmless,
                       readers == Readers::owner ? for_owner : for_anyone));
}

File File::open_locked(const fs::path& path, bool may_create) {
    for (;;) {
        File file(
            ::open(path.c_str(), (may_create ? O_CREAT | O_NOFOLLOW : 0) | O_RDWR | harmless, for_anyone));
        if (!file.is_open() || !file.lock()) return {};
        struct stat held {};
        struct stat named {};
        if (fstat(file.handle_, &held) != 0 || stat(path.c_str(), &named) != 0) return {};
        if (held.st_ino == named.st_ino) return file;
    }
}

File::~File() {
    const int cause = errno;
    if (is_open()) close(handle_);
    errno = cause;
}

std::optional<File::Facts> File::facts() const {
    struct stat status {};
    if (!is_open() || fstat(handle_, &status) != 0) return {};
    if (S_ISREG(status.st_mode))
        return Facts{fs::file_type::regular, static_cast<std::size_t>(status.st_size)};
    return Facts{S_ISDIR(status.st_mode) ? fs::file_type::directory : fs::file_type::unknown};
}

bool File::read(std::vector<Byte>& bytes) const {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = ::read(handle_, &bytes[done], bytes.size() - done);
        if (count < 0) return false;
        if (count == 0) bytes.resize(done);
        done += count;
    }
    return true;
}

bool File::write(Bytes bytes, std::size_t offset) const {
    while (!bytes.empty()) {
        const ssize_t count = pwrite(handle_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0) return false;
        bytes = bytes.subspan(count);
        offset += count;
    }
    return true;
}

bool File::resize(std::size_t size) const {
    return ftruncate(handle_, static_cast<off_t>(size)) == 0;
}

bool File::flush() const {
    return fsync(handle_) == 0;
}

bool File::lock() const {
    return flock(handle_, LOCK_EX | LOCK_NB) == 0;
}

bool put_draft_in_place(const fs::path& draft, const fs::path& path, bool may_replace) {
    if (may_replace ? std::rename(draft.c_str(), path.c_str()) == 0
                    : rename_without_replacing(draft.c_str(), path.c_str()))
        return true;
    discard_draft(draft);
    return false;
}

void discard_draft(const fs::path& draft) {
    const int cause = errno;
    unlink(draft.c_str());
    errno = cause;
}

}  // namespace ws
