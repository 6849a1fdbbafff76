#include "pack/files.hpp"

#include <cerrno>
#include <cstring>
#include <string>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/limits.hpp"
#include "pack/descriptor.hpp"

namespace ws {
namespace {

/// Shortens `bytes` if the file has shrunk since it was measured.
bool read_all(const Descriptor& file, std::vector<Byte>& bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = read(file.number(), &bytes[done], bytes.size() - done);
        if (count < 0) return false;
        if (count == 0) bytes.resize(done);
        done += count;
    }
    return true;
}

bool write_all(const Descriptor& file, Bytes bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(file.number(), bytes.data(), bytes.size());
        if (count < 0) return false;
        bytes = bytes.subspan(count);
    }
    return fsync(file.number()) == 0;
}

}  // namespace

std::optional<std::vector<Byte>> read_file(const std::filesystem::path& path, std::size_t max_bytes,
                                           Reporter& reporter, std::string_view place) {
    const auto refuse = [&](ProblemId id, Pieces message) {
        reporter.error(id, place.empty() ? path.native() : place, message);
        return std::nullopt;
    };
    const Descriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    struct stat status {};
    if (!file.is_open() || fstat(file.number(), &status) != 0) {
        if (errno == ENOENT) return refuse(ProblemId::missing_file, {"there is no such file"});
        return refuse(ProblemId::unreadable_file, {"cannot be read: ", std::strerror(errno)});
    }
    if (!S_ISREG(status.st_mode)) {
        return refuse(ProblemId::unreadable_file,
                      {"is ", S_ISDIR(status.st_mode) ? "a folder" : "a pipe or a device", ", not a file"});
    }
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > max_bytes) {
        return refuse(ProblemId::file_too_large,
                      {"is ", (size + limits::kilobyte - 1) / limits::kilobyte, " KB, and the limit is ",
                       max_bytes / limits::kilobyte, " KB"});
    }
    std::vector<Byte> bytes(size);
    if (!read_all(file, bytes))
        return refuse(ProblemId::unreadable_file, {"cannot be read: ", std::strerror(errno)});
    return bytes;
}

bool write_file(const std::filesystem::path& path, Bytes bytes, Reporter& reporter) {
    const auto refuse = [&](std::string_view cause) {
        return reporter.error(ProblemId::unwritable_file, path.native(), {"cannot be written: ", cause});
    };
    // Renaming replaces whatever has the name, so follow a link and spare anything that is not a file.
    std::error_code failure;
    const std::filesystem::path target = weakly_canonical(path, failure);
    if (failure) return refuse(failure.message());
    const std::filesystem::file_status existing = status(target, failure);
    if (exists(existing) && !is_regular_file(existing)) {
        return refuse(is_directory(existing) ? "it is a folder" : "it is a pipe or a device");
    }

    const std::filesystem::path temporary =
        target.parent_path() / (".ws64-" + std::to_string(getpid()) + ".tmp");
    const Descriptor file(
        open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (file.is_open() && write_all(file, bytes) && rename(temporary.c_str(), target.c_str()) == 0)
        return true;
    const int cause = errno;
    unlink(temporary.c_str());
    return refuse(std::strerror(cause));
}

}  // namespace ws
