#pragma once
// Games that have been downloaded, as ordinary .ws64 files in a folder. A file's time is when it was last
// played.

#include <filesystem>
#include <optional>
#include <vector>

#include "core/base/problem.hpp"

namespace ws {

class GameCache {
public:
    static constexpr std::uintmax_t usual_megabytes = 256;

    GameCache(std::filesystem::path folder, std::uintmax_t most_bytes)
        : folder_(std::move(folder)), most_bytes_(most_bytes) {}

    /// Whichever version it has. That counts as playing it.
    std::optional<std::vector<Byte>> read(std::string_view id) const;

    /// In place of any other version. Those played longest ago make room; one that is too large is not kept.
    void keep(std::string_view id, Bytes package, Reporter& reporter) const;

    static void note_played(const std::filesystem::path& file);

private:
    std::filesystem::path path_of(std::string_view id) const;

    std::filesystem::path folder_;
    std::uintmax_t most_bytes_;
};

}  // namespace ws
