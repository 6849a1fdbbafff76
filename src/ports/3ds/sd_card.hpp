#pragma once
// The SD card, through the system's fs:USER. Its folder /workshop64 is laid out as on the other consoles.

#include "ports/3ds/kernel.hpp"
#include "ports/bare/fat_card.hpp"
#include "ports/bare/online/download_cache.hpp"

namespace ws::ctr {

class File final : public Source {
public:
    File() = default;
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File() { close(); }

    std::uint32_t size() const override { return size_; }
    bool read(std::uint32_t offset, Block into) const override;

    /// It has reached the card when this returns.
    [[nodiscard]] bool write(std::uint32_t offset, Bytes bytes);

private:
    friend class SdCard;
    void measure();
    void close();

    Handle handle_ = 0;
    std::uint32_t size_ = 0;
};

class SdCard final : public Card, public Storage {
public:
    using Path = std::array<char16_t, 280>;

    /// Lists the packages and opens the saves, making the folder and the file if they are missing. On a card
    /// that is full or locked, the storage's size stays 0.
    SdCard();

    int games() override { return games_.size(); }
    std::string_view name_of(int game) override { return games_[game].name.view(); }
    const Source& open(int game) override;

    std::string_view name() const override { return "the SD card"; }
    std::size_t size() const override {
        return saves_.size() < FatCard::saves_bytes ? 0 : FatCard::saves_bytes;
    }
    bool read(std::size_t offset, Block into) override { return saves_.read(word_of(offset), into); }
    bool write(std::size_t offset, Bytes bytes) override { return saves_.write(word_of(offset), bytes); }

    /// Returns the start of `into` that the file fills, which is empty if it is missing or too long.
    Bytes load(std::u16string_view path, Block into) const;

private:
    friend class SdCacheFiles;

    struct Package {
        Text<63> name;
        Path path{};
    };

    void open_file(File& file, std::u16string_view path, Word mode) const;
    void add_game(std::u16string_view name);
    void list_games();
    void open_saves();

    Handle service_ = 0;
    std::array<Word, 2> archive_{};
    FixedVector<Package, FatCard::most_games> games_;  ///< By name.
    File game_;
    File saves_;
};

class SdCacheFiles final : public CacheFiles {
public:
    /// The card outlives it.
    explicit SdCacheFiles(const SdCard& card) : card_(&card) {}

    void find(int place, std::string_view name) override;
    void make(int place, std::string_view name, std::uint32_t size) override;
    const Source& file(int place) const override { return files_[place]; }
    bool write(int place, std::uint32_t offset, Bytes bytes) override {
        return files_[place].write(offset, bytes);
    }

private:
    const SdCard* card_;
    std::array<File, count> files_;
};

}  // namespace ws::ctr
