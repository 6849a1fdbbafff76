#pragma once
// Games that were downloaded, kept on an SD card beside the player's own.
//
// A file on the card can be neither resized nor deleted. So there are a few, each of a size that is a power
// of two, and a package lies at the start of one. Its header is written last: a power cut leaves that file
// empty.

#include <vector>

#include "ports/bare/console.hpp"

namespace ws {

/// The cache's files, by their numbers. One that is missing has no size.
class CacheFiles {
public:
    static constexpr int count = 6;

    virtual void find(int place, std::string_view name) = 0;
    virtual void make(int place, std::string_view name, std::uint32_t size) = 0;
    virtual const Source& file(int place) const = 0;
    [[nodiscard]] virtual bool write(int place, std::uint32_t offset, Bytes bytes) = 0;

protected:
    ~CacheFiles() = default;
};

class DownloadCache final : public Card {
public:
    static constexpr std::uint32_t smallest_file = 256 * limits::kilobyte;
    static constexpr std::uint32_t largest_file = 4096 * limits::kilobyte;

    /// Of the files' numbers, from what was played longest ago. Its owner stores it.
    using Order = std::array<Byte, CacheFiles::count>;

    /// Both outlive it.
    DownloadCache(Card& card, CacheFiles& files) : card_(&card), files_(&files) {}

    /// Once the card is mounted. What it finds now is what it lists.
    void look();

    // The card's own games, and then these.
    int games() override { return card_->games() + listed_.size(); }
    std::string_view name_of(int game) override;
    const Source& open(int game) override;
    bool is_download(int game) override { return game >= card_->games(); }

    /// Empty unless it has that version. It has not been checked.
    std::vector<Byte> read(const Digest& content);

    /// In place of another version, or else of what was played longest ago. It may find no room.
    void keep(const Source& package);

    Order order{0, 1, 2, 3, 4, 5};

private:
    struct Head {
        Text<limits::name_bytes> id;  ///< Empty if there is no package.
        Digest content{};
        std::uint32_t size = 0;
    };

    struct Kept final : Source {
        std::uint32_t size() const override { return head.size; }
        bool read(std::uint32_t offset, Block into) const override { return file->read(offset, into); }

        const Source* file = nullptr;
        Head head;
    };

    static Head head_of(const Source& source);
    std::optional<int> place_for(const Head& head);
    [[nodiscard]] bool empty(int place);
    void note_played(int place);

    Card* card_;
    CacheFiles* files_;
    std::array<Kept, CacheFiles::count> kept_;
    FixedVector<Text<limits::name_bytes>, CacheFiles::count> listed_;  ///< By id.
    MemorySource nothing_{{}};
};

}  // namespace ws
