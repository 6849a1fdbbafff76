#include "desktop/library.hpp"

#include <set>

#include "core/base/reporters.hpp"
#include "desktop/game_cache.hpp"
#include "pack/files.hpp"
#include "pack/names.hpp"

namespace ws {
namespace {

std::set<std::filesystem::path> packages_in(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (!name.starts_with('.') && extension_of(name) == ".ws64") files.insert(entry->path());
        if (files.size() > PcLibrary::most_files) files.erase(std::prev(files.end()));
    }
    return files;
}

}  // namespace

PcLibrary::PcLibrary(std::span<const Bytes> built_in, std::filesystem::path folder,
                     std::filesystem::path cache)
    : Playback({}, false), folder_(std::move(folder)), cache_(std::move(cache)) {
    const Memory scratch(listing_scratch_bytes());
    for (const Bytes package : built_in) {
        Item& item = *built_in_.emplace_back(std::make_unique<Item>());
        item.built_in = package;
        read_listing(item, MemorySource(package), "a built-in game", scratch.block());
        if (item.manifest.id.view() == hub_id) hub_ = &item;
    }
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    choose_shown();
}

void PcLibrary::list_file(Item& item) {
    const std::string name = item.file.filename();
    Cause failure;
    const auto bytes = read_file(item.file, largest_package, failure);
    if (!bytes) return list_as_unplayable(item, name, failure.first.message.view());
    read_listing(item, MemorySource(*bytes), name, Memory(listing_scratch_bytes()).block());
    if (item.manifest.id.view() == hub_id)
        list_as_unplayable(item, name, "has the id of the hub itself; give it another");
}

/// Whether anything has changed.
bool PcLibrary::scan_folder() {
    std::set<std::filesystem::path> present = packages_in(folder_);
    present.merge(packages_in(cache_));
    bool changed = std::erase_if(files_, [&](const auto& each) { return !present.contains(each.first); }) > 0;
    for (const std::filesystem::path& file : present) {
        std::error_code error;
        const std::pair stamp{std::filesystem::last_write_time(file, error),
                              std::filesystem::file_size(file, error)};
        Item& item = files_[file];
        if (item.file == file && item.stamp == stamp) continue;
        item.file = file;
        item.stamp = stamp;
        list_file(item);
        changed = true;
    }
    return changed;
}

void PcLibrary::show(const Item& item) {
    const auto same = std::find_if(shown_.begin(), shown_.end(), [&](const Listing* other) {
        return item.is_playable() && other->manifest.id.view() == item.manifest.id.view();
    });
    if (same == shown_.end()) return shown_.push_back(&item);
    if (is_cached(item)) return;
    const Item* winner = static_cast<const Item*>(*same);
    const Item* loser = &item;
    if (loser->manifest.version >= winner->manifest.version) std::swap(winner, loser);
    *same = winner;
    if (loser->file.empty()) return;
    const std::string other = winner->file.empty() ? "a built-in game" : winner->file.filename().string();
    list_as_unplayable(passed_over_.emplace_back(), loser->file.filename().string(),
                       "has the same id as " + other +
                           ", and no higher a version; if it is another game, give it another id");
    shown_.push_back(&passed_over_.back());
}

void PcLibrary::choose_shown() {
    shown_.clear();
    passed_over_.clear();
    for (const auto& item : built_in_) {
        if (item.get() != hub_) show(*item);
    }
    for (const auto& [file, item] : files_) {
        if (!is_cached(item)) show(item);
    }
    for (const auto& [file, item] : files_) {
        if (is_cached(item) && item.is_playable() && !item.manifest.private_server) show(item);
    }
}

void PcLibrary::refresh() {
    if (scan_folder()) choose_shown();
}

void PcLibrary::offer(std::unique_ptr<LoadedExperience> experience, std::function<void(Game&)> last_look) {
    offered_ = std::move(experience);
    last_look_ = std::move(last_look);
}

bool PcLibrary::start(std::string_view id, const Profile& profile, const Screen& screen) {
    Output& output = start_over();
    if (offered_ && offered_->experience.manifest.id.view() == id) {
        if (!begin(std::move(offered_), profile, screen)) return false;
        before_stop = last_look_;
        return true;
    }
    const auto shown = std::find_if(shown_.begin(), shown_.end(),
                                    [&](const Listing* item) { return item->manifest.id.view() == id; });
    const Item* item = shown != shown_.end() ? static_cast<const Item*>(*shown) : nullptr;
    if (id == hub_id) item = hub_;
    if (item == nullptr) return output.error(ProblemId::missing_file, id, {"is not among the games"});
    if (is_cached(*item)) GameCache::note_played(item->file);
    if (!item->file.empty()) return begin(load_experience(item->file, output), profile, screen);
    return begin(load_package({item->built_in.begin(), item->built_in.end()}, std::string(id), output),
                 profile, screen);
}

}  // namespace ws
