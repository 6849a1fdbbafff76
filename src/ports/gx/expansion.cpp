#include "ports/gx/expansion.hpp"

#include "ports/gx/hardware.hpp"

namespace ws::gx {
namespace {

constexpr std::uintptr_t selection = 0x00;
constexpr std::uint32_t at_8_megahertz = 3 << 4;
constexpr std::uint32_t at_16_megahertz = 4 << 4;
constexpr std::uint32_t card_selected = 1 << 7;
constexpr std::uint32_t system_chip_selected = 1 << 8;
constexpr std::uint32_t card_was_removed = 1 << 11;  ///< Writing it clears it.
constexpr std::uint32_t card_is_in = 1 << 12;
constexpr std::uintptr_t control = 0x0c;
constexpr std::uint32_t under_way = 1 << 0;
constexpr std::uint32_t sending = 1 << 2;
constexpr std::uintptr_t data = 0x10;

/// One to four bytes, from the top of the word.
std::uint32_t transfer(std::uintptr_t bus, std::uint32_t direction, std::size_t bytes, std::uint32_t word) {
    socket_register(bus + data).write(word);
    socket_register(bus + control).write(static_cast<std::uint32_t>(bytes - 1) << 4 | direction | under_way);
    await("the expansion bus", [bus] { return !socket_register(bus + control).has(under_way); });
    return socket_register(bus + data).read();
}

}  // namespace

Exchange::Exchange(Device device) {
    socket_register(bus_ + selection)
        .write(device == Device::memory_card ? card_selected | at_16_megahertz
                                             : system_chip_selected | at_8_megahertz);
}

Exchange::~Exchange() {
    socket_register(bus_ + selection).write(0);
}

void Exchange::send(Bytes bytes) const {
    for (std::size_t first = 0; first < bytes.size(); first += 4) {
        const std::size_t count = std::min<std::size_t>(4, bytes.size() - first);
        std::uint32_t word = 0;
        for (std::size_t at = 0; at < count; ++at) word |= std::uint32_t{bytes[first + at]} << (24 - 8 * at);
        transfer(bus_, sending, count, word);
    }
}

void Exchange::receive(Block into) const {
    for (std::size_t first = 0; first < into.size(); first += 4) {
        const std::size_t count = std::min<std::size_t>(4, into.size() - first);
        const std::uint32_t word = transfer(bus_, 0, count, 0);
        for (std::size_t at = 0; at < count; ++at)
            into[first + at] = static_cast<Byte>(word >> (24 - 8 * at));
    }
}

bool is_card_in_slot() {
    return socket_register(first_bus + selection).has(card_is_in);
}

bool take_card_removal() {
    const Register32 state = socket_register(first_bus + selection);
    if (!state.has(card_was_removed)) return false;
    state.write(card_was_removed);
    return true;
}

void write_log(std::string_view line) {
    constexpr std::array<Byte, 4> write_to_serial_port{0xa0, 0x01, 0, 0};
    const Exchange chip(Exchange::Device::system_chip);
    chip.send(write_to_serial_port);
    chip.send(as_bytes(line));
    chip.send(as_bytes("\r"));
}

}  // namespace ws::gx
