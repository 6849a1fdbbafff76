#pragma once
// An SD card as a console uses it. Its folder /workshop64 holds the packages, and one file of saves.

#include "ports/bare/console.hpp"
#include "ports/bare/fat_folder.hpp"

namespace ws {

class FatCard final : public Card, public Storage {
public:
    static constexpr int most_games = 32;
    static constexpr std::uint32_t saves_bytes = 32 * save_slot_bytes;

    /// The disk outlives it.
    explicit FatCard(fat::Disk& disk) : volume_(disk) {}
    FatCard(const FatCard&) = delete;
    FatCard& operator=(const FatCard&) = delete;

    /// Lists the packages and opens the saves, making the folder and the file if they are missing. False if
    /// there is no volume. On a card that is full, locked or damaged, the storage's size stays 0.
    [[nodiscard]] bool mount();

    int games() override { return games_.size(); }
    std::string_view name_of(int game) override { return games_[game].name.view(); }

    /// A file whose chain is broken is empty.
    const Source& open(int game) override;

    // Other files in that folder.
    std::optional<fat::File> find_file(std::string_view name);
    std::optional<fat::File> make_file(std::string_view name, std::uint32_t size);

    std::string_view name() const override { return "the SD card"; }
    std::size_t size() const override { return std::min(saves_.size(), saves_bytes); }
    bool read(std::size_t offset, Block into) override;
    bool write(std::size_t offset, Bytes bytes) override;

    /// The running program's own file: the one at `path` if `is_it` agrees, or else the first that it agrees
    /// to, of those with that extension in the root and two levels of folders.
    std::optional<fat::File> find_program(std::string_view path, std::string_view extension,
                                          bool (*is_it)(const Source&));

private:
    struct Package {
        Text<63> name;
        fat::Cluster first = 0;
        std::uint32_t size = 0;
    };

    void list_games(fat::Folder folder);
    void open_saves(fat::Folder folder);

    fat::Volume volume_;
    FixedVector<Package, most_games> games_;  ///< By name.
    std::optional<fat::Cluster> home_;
    fat::File game_;
    fat::File saves_;
};

}  // namespace ws
