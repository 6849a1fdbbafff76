#include "pack/files.hpp"

#include <cerrno>
#include <cstring>
#include <string>

#include "core/base/limits.hpp"
#include "system/process.hpp"

namespace ws {

std::optional<std::vector<Byte>> read_file(const std::filesystem::path& path, std::size_t max_bytes,
                                           Reporter& reporter, std::string_view place) {
    const auto refuse = [&](ProblemId id, Pieces message) {
        reporter.error(id, place.empty() ? path.native() : place, message);
        return std::nullopt;
    };
    const File file = File::open(path);
    const auto facts = file.facts();
    if (!facts) {
        if (errno == ENOENT) return refuse(ProblemId::missing_file, {"there is no such file"});
        return refuse(ProblemId::unreadable_file, {"cannot be read: ", std::strerror(errno)});
    }
    if (facts->type != std::filesystem::file_type::regular) {
        const bool is_folder = facts->type == std::filesystem::file_type::directory;
        return refuse(ProblemId::unreadable_file,
                      {"is ", is_folder ? "a folder" : "a pipe or a device", ", not a file"});
    }
    const std::size_t size = facts->size;
    if (size > max_bytes) {
        return refuse(ProblemId::file_too_large,
                      {"is ", (size + limits::kilobyte - 1) / limits::kilobyte, " KB, and the limit is ",
                       max_bytes / limits::kilobyte, " KB"});
    }
    std::vector<Byte> bytes(size);
    if (!file.read(bytes))
        return refuse(ProblemId::unreadable_file, {"cannot be read: ", std::strerror(errno)});
    return bytes;
}

bool write_file(const std::filesystem::path& path, Bytes bytes, Reporter& reporter, Readers readers) {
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

    const std::filesystem::path draft =
        target.parent_path() / (".ws64-" + std::to_string(process_id()) + ".tmp");
    const File file = File::create(draft, readers);
    if (file.is_open() && file.write(bytes) && file.flush() && put_draft_in_place(draft, target, true))
        return true;
    discard_draft(draft);
    return refuse(std::strerror(errno));
}

}  // namespace ws
