#include "ports/gx/gamecube/card_saves.hpp"

#include <optional>

#include "core/base/bit_set.hpp"

namespace ws::gx {
namespace {

constexpr int system_blocks = 5;
constexpr int most_blocks = 2048;
constexpr std::size_t summed_bytes = Flash::block_bytes - 4;

namespace header {
constexpr std::size_t megabits = 0x22;
constexpr std::size_t checksum = 0x1fc;
constexpr int blocks_per_megabit = 16;
}  // namespace header

namespace entry {
constexpr int count = 127;
constexpr std::size_t bytes = 64;
constexpr std::size_t name = 0x08;
constexpr std::size_t icon_offset = 0x2c;
constexpr std::size_t permissions = 0x34;
constexpr Byte may_be_copied = 4;
constexpr std::size_t first_block = 0x36;
constexpr std::size_t length = 0x38;
constexpr std::size_t unused = 0x3a;
constexpr std::size_t comment_offset = 0x3c;
constexpr std::string_view nobody = "\xff\xff\xff\xff";
}  // namespace entry

/// Its fields take the place of the system's blocks, so a block's link is the field with its number.
namespace table {
constexpr std::size_t free_blocks = 6;
constexpr std::size_t last_taken = 8;
constexpr int chain_end = 0xffff;
constexpr std::size_t link_of(int block) {
    return std::size_t{2} * block;
}
}  // namespace table

constexpr std::string_view game_and_maker = "W64E00";
constexpr std::string_view file_name{"workshop64\0", 11};

/// The console's own menu shows these two lines. They follow the slot, in each block.
constexpr std::array<std::string_view, 2> comment{"workshop64", "Saves and settings"};
constexpr std::size_t comment_line_bytes = 32;
static_assert(save_slot_bytes % Flash::page_bytes == 0);

int field(Bytes bytes, std::size_t offset) {
    return bytes[offset] << 8 | bytes[offset + 1];
}

void set_field(Block bytes, std::size_t offset, int value) {
    bytes[offset] = static_cast<Byte>(value >> 8);
    bytes[offset + 1] = static_cast<Byte>(value);
}

void set_text(Block bytes, std::size_t offset, std::string_view text) {
    std::copy(text.begin(), text.end(), &bytes[offset]);
}

/// The sum of the fields, and that of their complements.
std::array<int, 2> checksum_of(Bytes bytes) {
    std::array<int, 2> sums{};
    for (std::size_t offset = 0; offset < bytes.size(); offset += 2) {
        sums[0] += field(bytes, offset);
        sums[1] += field(bytes, offset) ^ 0xffff;
    }
    for (int& sum : sums) sum = (sum & 0xffff) % 0xffff;
    return sums;
}

bool is_intact(Bytes summed, Bytes checksum) {
    return checksum_of(summed) == std::array{field(checksum, 0), field(checksum, 2)};
}

/// Empty if there is none.
template <typename Test>
Block find_entry(Block directory, Test is_it) {
    for (int place = 0; place < entry::count; ++place) {
        const Block each = directory.subspan(place * entry::bytes, entry::bytes);
        if (is_it(as_text(each))) return each;
    }
    return {};
}

void describe_file(Block own, int first_block) {
    std::fill(own.begin(), own.end(), 0);
    set_text(own, 0, game_and_maker);
    own[game_and_maker.size()] = 0xff;
    set_text(own, entry::name, file_name);
    set_text(own, entry::icon_offset, entry::nobody);
    own[entry::permissions] = entry::may_be_copied;
    set_field(own, entry::first_block, first_block);
    set_field(own, entry::length, CardSaves::slots);
    set_field(own, entry::unused, 0xffff);
    set_field(own, entry::comment_offset + 2, save_slot_bytes);
}

}  // namespace

bool CardSaves::load(Ledger& ledger) {
    std::array<std::optional<int>, 2> counters;
    const auto read_copy = [&](int copy) {
        return flash_->read((ledger.first_block + copy) * Flash::block_bytes, ledger.bytes);
    };
    const Bytes bytes = ledger.bytes;
    for (const int copy : {0, 1}) {
        if (!read_copy(copy)) return false;
        if (is_intact(bytes.subspan(ledger.summed, summed_bytes), bytes.subspan(ledger.checksum)))
            counters[copy] = field(bytes, ledger.counter);
    }
    const bool first_is_newer =
        counters[0] && (!counters[1] || static_cast<std::int16_t>(*counters[0] - *counters[1]) >= 0);
    ledger.newer = first_is_newer ? 0 : 1;
    return first_is_newer ? read_copy(0) : counters[1].has_value();
}

bool CardSaves::store(Ledger& ledger) {
    set_field(ledger.bytes, ledger.counter, field(ledger.bytes, ledger.counter) + 1);
    const auto [sum, other_sum] = checksum_of(Bytes(ledger.bytes).subspan(ledger.summed, summed_bytes));
    set_field(ledger.bytes, ledger.checksum, sum);
    set_field(ledger.bytes, ledger.checksum + 2, other_sum);
    ledger.newer = 1 - ledger.newer;
    return flash_->replace(ledger.first_block + ledger.newer, ledger.bytes);
}

/// A chain that ends properly holds no loop.
bool CardSaves::follow_chain(Bytes entry) {
    int block = field(entry, entry::first_block);
    for (; !blocks_.full() && block >= system_blocks && block < card_blocks_;
         block = field(table_.bytes, table::link_of(block)))
        blocks_.push_back(block);
    return blocks_.full() && block == table::chain_end && field(entry, entry::length) == slots;
}

/// Where one copy of the table is spoilt, the other may be older than the directory, and call a file's blocks
/// free.
bool CardSaves::has_sound_chains() {
    BitSet<most_blocks> taken;
    const auto is_broken = [&](std::string_view each) {
        if (each.starts_with(entry::nobody)) return false;
        int block = field(as_bytes(each), entry::first_block);
        for (int left = field(as_bytes(each), entry::length); left > 0; --left) {
            if (block < system_blocks || block >= card_blocks_ || taken.has(block)) return true;
            taken.add(block);
            block = field(table_.bytes, table::link_of(block));
        }
        return block != table::chain_end;
    };
    return find_entry(directory_.bytes, is_broken).empty();
}

/// The blocks are taken before they are listed, so a power cut can at worst leave some that no file has. They
/// are cleared last, or the saves of a file that was deleted would come back.
CardSaves::State CardSaves::make_file() {
    const Block own =
        find_entry(directory_.bytes, [](std::string_view each) { return each.starts_with(entry::nobody); });
    int free_blocks = 0;
    for (int block = system_blocks; block < card_blocks_; ++block) {
        if (field(table_.bytes, table::link_of(block)) != 0) continue;
        ++free_blocks;
        if (!blocks_.full()) blocks_.push_back(block);
    }
    if (free_blocks != field(table_.bytes, table::free_blocks)) return State::damaged;
    if (own.empty() || !blocks_.full()) return State::full;

    for (int slot = 0; slot < slots; ++slot) {
        set_field(table_.bytes, table::link_of(blocks_[slot]),
                  slot + 1 < slots ? blocks_[slot + 1] : table::chain_end);
    }
    set_field(table_.bytes, table::free_blocks, free_blocks - slots);
    set_field(table_.bytes, table::last_taken, blocks_[slots - 1]);
    describe_file(own, blocks_[0]);
    bool is_written = store(table_) && store(directory_);
    for (int slot = 0; slot < slots; ++slot) is_written = is_written && write_slot(slot, {});
    return is_written ? State::ready : State::damaged;
}

CardSaves::State CardSaves::open_file() {
    card_blocks_ = flash_->count_blocks();
    if (card_blocks_ == 0) return State::no_card;
    std::array<Byte, header::checksum + 4> first{};
    if (!flash_->read(0, first) ||
        !is_intact(Bytes(first).first(header::checksum), Bytes(first).subspan(header::checksum)) ||
        field(first, header::megabits) * header::blocks_per_megabit != card_blocks_ || !load(directory_) ||
        !load(table_) || !has_sound_chains())
        return State::damaged;
    if (was_mounted_ && !std::equal(serial_.begin(), serial_.end(), first.begin())) return State::no_card;
    std::copy_n(first.begin(), serial_.size(), serial_.begin());
    const Block own = find_entry(directory_.bytes, [](std::string_view each) {
        return each.starts_with(game_and_maker) &&
               std::string_view(&each[entry::name], file_name.size()) == file_name;
    });
    if (own.empty()) return make_file();
    return follow_chain(own) ? State::ready : State::damaged;
}

CardSaves::State CardSaves::mount() {
    blocks_.clear();
    const State state = open_file();
    if (state != State::ready) blocks_.clear();
    was_mounted_ = was_mounted_ || state == State::ready;
    return state;
}

/// A card that has been out may have been changed. Another is left alone, since it may have these games'
/// saves.
bool CardSaves::is_ready() {
    return (blocks_.full() && flash_->is_same_card()) || mount() == State::ready;
}

bool CardSaves::write_slot(int slot, Bytes bytes) {
    std::array<Byte, save_slot_bytes + Flash::page_bytes> pages{};
    std::copy(bytes.begin(), bytes.end(), pages.begin());
    for (std::size_t line = 0; line < comment.size(); ++line)
        set_text(pages, save_slot_bytes + line * comment_line_bytes, comment[line]);
    return flash_->replace(blocks_[slot], pages);
}

bool CardSaves::read(std::size_t offset, Block into) {
    const auto slot = static_cast<int>(offset / save_slot_bytes);
    const std::size_t within = offset % save_slot_bytes;
    return slot < slots && within + into.size() <= save_slot_bytes && is_ready() &&
           flash_->read(blocks_[slot] * Flash::block_bytes + within, into);
}

/// The slot was chosen by what was read, so it is no place to write on a card that has come since.
bool CardSaves::write(std::size_t offset, Bytes bytes) {
    const auto slot = static_cast<int>(offset / save_slot_bytes);
    return slot < slots && offset % save_slot_bytes == 0 && bytes.size() == save_slot_bytes &&
           blocks_.full() && flash_->is_same_card() && write_slot(slot, bytes);
}

}  // namespace ws::gx
