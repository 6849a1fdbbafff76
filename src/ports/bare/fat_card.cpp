#include "ports/bare/fat_card.hpp"

namespace ws {
namespace {

constexpr std::string_view folder_name = "workshop64";
constexpr std::string_view saves_name = "saves.dat";

class ProgramSearch {
public:
    ProgramSearch(fat::Volume& volume, std::string_view extension, bool (*is_it)(const Source&))
        : volume_(&volume), extension_(extension), is_it_(is_it) {}

    std::optional<fat::File> check(const fat::Entry& entry) const {
        const std::optional<fat::File> file = fat::File::open(*volume_, entry.first, entry.size);
        return file && is_it_(*file) ? file : std::nullopt;
    }

    /// Among the files that are exactly `depth` folders down.
    std::optional<fat::File> look_in(fat::Cluster first, int depth) {
        fat::Folder folder(*volume_, first);
        std::optional<fat::File> found;
        while (!found && entries_left_-- > 0) {
            const std::optional<fat::Entry> entry = folder.next();
            if (!entry) break;
            if (entry->is_folder && depth > 0) found = look_in(entry->first, depth - 1);
            if (!entry->is_folder && depth == 0 && fat::has_extension(entry->name.view(), extension_))
                found = check(*entry);
        }
        return found;
    }

private:
    fat::Volume* volume_;
    std::string_view extension_;
    bool (*is_it_)(const Source&);
    int entries_left_ = 8192;  ///< Folders on a damaged card may hold each other.
};

}  // namespace

bool FatCard::mount() {
    if (!volume_.mount()) return false;
    fat::Folder root(volume_, fat::root);
    std::optional<fat::Entry> home = root.find(folder_name);
    if (!home) home = root.make_folder(folder_name);
    if (home && home->is_folder && home->first != fat::root) {
        const fat::Folder folder(volume_, home->first);
        home_ = home->first;
        list_games(folder);
        open_saves(folder);
    }
    return true;
}

void FatCard::list_games(fat::Folder folder) {
    while (const std::optional<fat::Entry> entry = folder.next()) {
        if (entry->is_folder || !fat::has_extension(entry->name.view(), ".ws64") || games_.full()) continue;
        Package* place = &games_.push_back({{entry->name}, entry->first, entry->size});
        for (; place != games_.begin() && place->name.view() < place[-1].name.view(); --place)
            std::swap(*place, place[-1]);
    }
}

void FatCard::open_saves(fat::Folder folder) {
    std::optional<fat::Entry> entry = folder.find(saves_name);
    if (!entry) entry = folder.make_file(saves_name, saves_bytes);
    if (entry && !entry->is_folder && !entry->is_read_only)
        saves_ = fat::File::open(volume_, entry->first, entry->size).value_or(fat::File());
}

const Source& FatCard::open(int game) {
    game_ = fat::File::open(volume_, games_[game].first, games_[game].size).value_or(fat::File());
    return game_;
}

std::optional<fat::File> FatCard::find_file(std::string_view name) {
    const auto entry = home_ ? fat::Folder(volume_, *home_).find(name) : std::nullopt;
    return entry && !entry->is_folder ? fat::File::open(volume_, entry->first, entry->size) : std::nullopt;
}

std::optional<fat::File> FatCard::make_file(std::string_view name, std::uint32_t size) {
    if (!home_) return {};
    fat::Folder folder(volume_, *home_);
    return !folder.find(name) && folder.make_file(name, size) ? find_file(name) : std::nullopt;
}

bool FatCard::read(std::size_t offset, Block into) {
    return saves_.read(static_cast<std::uint32_t>(offset), into);
}

bool FatCard::write(std::size_t offset, Bytes bytes) {
    return saves_.write(static_cast<std::uint32_t>(offset), bytes);
}

std::optional<fat::File> FatCard::find_program(std::string_view path, std::string_view extension,
                                               bool (*is_it)(const Source&)) {
    ProgramSearch search(volume_, extension, is_it);
    const std::optional<fat::Entry> named = fat::Folder(volume_, fat::root).find(path);
    std::optional<fat::File> found = named ? search.check(*named) : std::nullopt;
    for (int depth = 0; depth <= 2 && !found; ++depth) found = search.look_in(fat::root, depth);
    return found;
}

}  // namespace ws
