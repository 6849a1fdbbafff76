#include "ports/gx/gamecube/memory_card.hpp"

#include <bit>

#include "ports/gx/expansion.hpp"
#include "ports/gx/hardware.hpp"

namespace ws::gx {
namespace {

enum Command : Byte {
    identify = 0x00,
    read_bytes = 0x52,
    read_status = 0x83,
    clear_status = 0x89,
    erase_block = 0xf1,
    write_page = 0xf2,
};

enum Status : Byte { failed = 0x18, unlocked = 0x40, busy = 0x80 };

constexpr std::size_t longest_read = 512;  ///< The chip then comes round to where that stretch started.
constexpr auto slot_a = Exchange::Device::memory_card;

std::array<Byte, 5> addressed(Command command, std::size_t address) {
    return {command, static_cast<Byte>(address >> 17), static_cast<Byte>(address >> 9),
            static_cast<Byte>(address >> 7 & 3), static_cast<Byte>(address & 0x7f)};
}

template <std::size_t Count>
std::array<Byte, Count> ask(Command command) {
    std::array<Byte, Count> answer{};
    const Exchange card(slot_a);
    card.send(std::array<Byte, 2>{command, 0});
    card.receive(answer);
    return answer;
}

/// The chip starts on it once it is no longer selected.
bool carry_out(Bytes command, Bytes data = {}) {
    Exchange(slot_a).send(std::array<Byte, 1>{clear_status});
    {
        const Exchange card(slot_a);
        card.send(command);
        card.send(data);
    }
    Byte status = 0;
    return comes_within(2 * second,
                        [&status] {
                            status = ask<1>(read_status)[0];
                            return (status & busy) == 0 || !is_card_in_slot();
                        }) &&
           (status & (busy | failed)) == 0;
}

}  // namespace

int MemoryCard::count_blocks() {
    if (take_card_removal()) pause(300 * millisecond);  // Its contacts may still be closing.
    is_counted_ = is_locked_ = false;
    if (!is_card_in_slot()) return 0;

    // Other things fit the slot. A card gives its size, its latency, and its blocks' size, which has to be 8
    // KB.
    const std::array<Byte, 4> id = ask<4>(identify);
    const unsigned megabits = id[3];
    if (id[0] != 0 || id[1] != 0 || id[2] >> 3 != 0 || megabits < 4 || !std::has_single_bit(megabits))
        return 0;
    latency_ = std::size_t{4} << id[2];
    is_locked_ = (ask<1>(read_status)[0] & unlocked) == 0;
    is_counted_ = !is_locked_;
    return is_counted_ ? static_cast<int>((megabits << 17) / block_bytes) : 0;
}

bool MemoryCard::is_same_card() {
    is_counted_ = is_counted_ && is_card_in_slot() && !take_card_removal();
    return is_counted_;
}

bool MemoryCard::read(std::size_t address, Block into) {
    constexpr std::array<Byte, 512> waiting{};
    while (!into.empty()) {
        const std::size_t count = std::min(into.size(), longest_read - address % longest_read);
        const Exchange card(slot_a);
        card.send(addressed(read_bytes, address));
        card.send(Bytes(waiting).first(latency_));
        card.receive(into.first(count));
        into = into.subspan(count);
        address += count;
    }
    return is_same_card();
}

bool MemoryCard::replace(int block, Bytes bytes) {
    const std::size_t start = block * block_bytes;
    if (!is_same_card() || !carry_out(Bytes(addressed(erase_block, start)).first(3))) return false;
    for (std::size_t offset = 0; offset < bytes.size(); offset += page_bytes) {
        if (!is_same_card() ||
            !carry_out(addressed(write_page, start + offset), bytes.subspan(offset, page_bytes)))
            return false;
    }
    return is_same_card();
}

}  // namespace ws::gx
