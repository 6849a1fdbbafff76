#pragma once
// Saves as one file on a GameCube memory card. It touches no hardware.
//
// A card is a row of blocks, each of which is erased whole. The first is its header; then come two copies of
// its directory, and two of its table of chains. The newer intact copy counts, and a change is written over
// the other. Our file has a block for each slot, so a write that is cut short spoils only that slot.

#include "core/base/fixed_vector.hpp"
#include "core/session/save_bank.hpp"

namespace ws::gx {

/// A card's chip.
class Flash {
public:
    static constexpr std::size_t block_bytes = 8192;
    static constexpr std::size_t page_bytes = 128;

    /// Of the card that is in the slot now: 0 if there is none that can be used.
    virtual int count_blocks() = 0;

    /// Whether it is still the card that was counted.
    virtual bool is_same_card() = 0;

    [[nodiscard]] virtual bool read(std::size_t address, Block into) = 0;

    /// Erases a block, and writes whole pages at its start.
    [[nodiscard]] virtual bool replace(int block, Bytes bytes) = 0;

protected:
    ~Flash() = default;
};

class CardSaves final : public Storage {
public:
    static constexpr int slots = 15;

    enum class State : Byte { ready, no_card, damaged, full };

    /// The chip outlives it.
    explicit CardSaves(Flash& flash) : flash_(&flash) {}

    /// Finds the file, or makes it. Nothing is written to a card that is damaged or not formatted.
    State mount();

    std::string_view name() const override { return "the memory card in slot A"; }
    std::size_t size() const override { return was_mounted_ ? slots * save_slot_bytes : 0; }
    bool read(std::size_t offset, Block into) override;

    /// Of one whole slot.
    bool write(std::size_t offset, Bytes bytes) override;

private:
    using BlockBytes = std::array<Byte, Flash::block_bytes>;

    /// The directory or the table: where its copies are, and where their fields are.
    struct Ledger {
        int first_block = 0;
        std::size_t summed = 0;
        std::size_t checksum = 0;
        std::size_t counter = 0;
        int newer = 0;  ///< Which copy `bytes` came from.
        BlockBytes bytes{};
    };

    bool load(Ledger& ledger);
    bool store(Ledger& ledger);
    bool follow_chain(Bytes entry);
    bool has_sound_chains();
    State open_file();
    State make_file();
    bool write_slot(int slot, Bytes bytes);
    bool is_ready();

    Flash* flash_;
    int card_blocks_ = 0;
    bool was_mounted_ = false;
    std::array<Byte, 32> serial_{};   ///< Of the card that was mounted, with the time that it was formatted.
    FixedVector<int, slots> blocks_;  ///< Of the file. It is full while the card is mounted.
    Ledger directory_{.first_block = 1, .summed = 0, .checksum = 0x1ffc, .counter = 0x1ffa};
    Ledger table_{.first_block = 3, .summed = 4, .checksum = 0, .counter = 4};
};

}  // namespace ws::gx
