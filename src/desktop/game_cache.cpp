#include "desktop/game_cache.hpp"

#include <map>

#include "desktop/terminal.hpp"
#include "online/address.hpp"
#include "pack/files.hpp"

namespace ws {
namespace {

namespace fs = std::filesystem;

}  // namespace

fs::path GameCache::path_of(std::string_view id) const {
    return folder_ / ("game-" + percent_encoded(id) + ".ws64");
}

void GameCache::note_played(const fs::path& file) {
    std::error_code error;
    fs::last_write_time(file, fs::file_time_type::clock::now(), error);
}

std::optional<std::vector<Byte>> GameCache::read(std::string_view id) const {
    Silence unheard;
    note_played(path_of(id));
    return read_file(path_of(id), limits::package_bytes, unheard);
}

void GameCache::keep(std::string_view id, Bytes package, Reporter& reporter) const {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (package.size() > most_bytes_ || !write_file(path_of(id), package, reporter)) return;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> others;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
        if (entry.path().extension() == ".ws64" && entry.path() != path_of(id))
            others.emplace(entry.last_write_time(error), entry.path());
    }
    std::uintmax_t used = package.size();
    for (const auto& [played, file] : others) {
        const std::uintmax_t size = fs::file_size(file, error);
        used += error ? 0 : size;
        if (used > most_bytes_) fs::remove(file, error);
    }
}

}  // namespace ws
