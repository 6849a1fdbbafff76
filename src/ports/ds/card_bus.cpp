#include "ports/ds/card_bus.hpp"

#include <algorithm>

#include "core/package/library.hpp"
#include "ports/ds/card_slot.hpp"
#include "ports/ds/loader.hpp"

namespace ws::ds {
namespace {

constexpr Register32 card_control{0x040001a4};
constexpr std::uint32_t word_is_ready = 1 << 23;
constexpr std::uint32_t block_size = 7 << 24;
constexpr std::uint32_t one_sector = 1 << 24;
constexpr std::uint32_t out_of_reset = 1 << 29;
constexpr std::uint32_t card_is_busy = 1U << 31;
constexpr Register8 card_command{0x040001a8};
constexpr std::uint8_t read_data = 0xb7;
constexpr Register32 card_data{0x04100010};

using Sector = std::array<std::uint32_t, library_alignment / 4>;

bool read_sector(std::uint32_t address, Sector& sector) {
    card_mode.write(card_on);
    card_command[0] = read_data;
    for (int place = 1; place < 8; ++place)
        card_command[place] = static_cast<std::uint8_t>(place <= 4 ? address >> (32 - 8 * place) : 0);
    card_control.write((card_timing() & ~block_size) | one_sector | out_of_reset | card_is_busy);
    for (std::uint32_t& word : sector) {
        if (!await([] { return (card_control.read() & word_is_ready) != 0; })) return false;
        word = card_data.read();
    }
    return await_clear(card_control, card_is_busy);
}

}  // namespace

std::uint32_t CardBus::size() const {
    return rom_capacity() - std::min(library_start(), rom_capacity());
}

bool CardBus::read(std::uint32_t offset, Block into) const {
    if (offset > size() || into.size() > size() - offset) return false;
    Sector sector;
    for (std::uint32_t address = library_start() + offset; !into.empty();) {
        const std::uint32_t skipped = address % sizeof sector;
        const std::size_t count = std::min<std::size_t>(into.size(), sizeof sector - skipped);
        if (!read_sector(address - skipped, sector)) return false;
        std::copy_n(reinterpret_cast<const Byte*>(sector.data()) + skipped, count, into.data());
        into = into.subspan(count);
        address += count;
    }
    return true;
}

}  // namespace ws::ds
