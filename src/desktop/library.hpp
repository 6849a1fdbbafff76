#pragma once
// The games that a PC's hub offers: those that are built in, then each .ws64 in a folder, then those in
// the cache of downloads whose id is not among these.
//
// Saves are kept by id, so files with one id are one game. The highest version stands for it, and among
// equals the last by name, with a file before a built-in game.

#include <deque>
#include <map>

#include "desktop/playback.hpp"
#include "studio/workshop/player.hpp"

namespace ws {

class PcLibrary final : public Playback, public worlds::Player {
public:
    static constexpr std::size_t most_files = 256;

    /// The packages outlive it, and one of them is the hub's own.
    PcLibrary(std::span<const Bytes> built_in, std::filesystem::path folder,
              std::filesystem::path cache = {});

    void refresh() override;
    std::span<const Listing* const> listings() const override { return shown_; }
    bool start(std::string_view id, const Profile& profile, const Screen& screen) override;
    void offer(std::unique_ptr<LoadedExperience> experience, std::function<void(Game&)> last_look) override;

private:
    struct Item : Listing {
        Bytes built_in;
        std::filesystem::path file;
        std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp;
    };

    bool scan_folder();
    static void list_file(Item& item);
    bool is_cached(const Item& item) const { return !cache_.empty() && item.file.parent_path() == cache_; }
    void show(const Item& item);
    void choose_shown();

    std::filesystem::path folder_;
    std::filesystem::path cache_;
    std::vector<std::unique_ptr<Item>> built_in_;
    std::map<std::filesystem::path, Item> files_;
    std::unique_ptr<LoadedExperience> offered_;
    std::function<void(Game&)> last_look_;
    const Item* hub_ = nullptr;
    std::deque<Listing> passed_over_;    ///< For files whose id another stands for.
    std::vector<const Listing*> shown_;  ///< Each that is playable is an item.
};

}  // namespace ws
