#include "ports/gx/wii/sd_card.hpp"

namespace ws::gx {
namespace {

enum Code : std::uint32_t {
    write_host_register = 1,
    read_host_register = 2,
    reset_card = 4,
    set_clock = 6,
    send_command = 7,
    get_status = 11,
};

enum Status : std::uint32_t { inserted = 1, locked = 4, started = 1 << 16, high_capacity = 1 << 20 };

enum CardCommand : std::uint32_t {
    set_bus_width = 6,  ///< After `application_command`.
    select_card = 7,
    set_block_length = 16,
    read_blocks = 18,
    write_blocks = 25,
    application_command = 55,
};

constexpr std::uint32_t addressed = 3;
enum Response : std::uint32_t { usual = 1, then_busy = 2 };

}  // namespace

bool SdCard::command(std::uint32_t number, std::uint32_t argument) const {
    const ios::Words<9> request{{number, addressed, number == select_card ? then_busy : usual, argument}};
    const ios::Words<4> response{};
    return ios::control(slot_, send_command, request, response) >= 0;
}

bool SdCard::use_four_wires() const {
    constexpr std::uint32_t host_control = 0x28;
    constexpr std::uint32_t four_wires = 2;
    ios::Words<6> request{{host_control, 0, 0, 1}};
    ios::Words<1> value{};
    if (!command(application_command, card_address_) || !command(set_bus_width, four_wires) ||
        ios::control(slot_, read_host_register, request, value) < 0)
        return false;
    request[4] = (value[0] & 0xff) | four_wires;
    return ios::control(slot_, write_host_register, request) >= 0;
}

bool SdCard::start() {
    slot_ = ios::open("/dev/sdio/slot0");
    ios::Words<1> answer{};
    if (slot_ < 0 || ios::control(slot_, reset_card, {}, answer) < 0) return false;
    card_address_ = answer[0] & 0xffff'0000;
    if (ios::control(slot_, get_status, {}, answer) < 0) return false;
    status_ = answer[0];
    const ios::Words<1> halved{{1}};
    return (status_ & inserted) != 0 && (status_ & started) != 0 && command(select_card, card_address_) &&
           command(set_block_length, fat::sector_bytes) && use_four_wires() &&
           ios::control(slot_, set_clock, halved) >= 0;
}

/// A card that is put in later has not been started, and so refuses what was meant for this one.
bool SdCard::transfer(std::uint32_t number, fat::Sector first, std::size_t bytes) {
    const std::uint32_t place = (status_ & high_capacity) != 0 ? first : first * fat::sector_bytes;
    const auto count = static_cast<std::uint32_t>(bytes / fat::sector_bytes);
    const ios::Words<9> request{
        {number, addressed, usual, place, count, fat::sector_bytes, physical(&sectors_), 1}};
    const ios::Words<4> response{};
    return ios::control(slot_, send_command, 2, {request, {sectors_, bytes}, response}) >= 0;
}

bool SdCard::read(fat::Sector first, Block into) {
    for (std::size_t done = 0; done < into.size(); done += sectors_.size()) {
        const std::size_t bytes = std::min(into.size() - done, sectors_.size());
        if (!transfer(read_blocks, static_cast<fat::Sector>(first + done / fat::sector_bytes), bytes))
            return false;
        std::copy_n(sectors_.begin(), bytes, &into[done]);
    }
    return true;
}

bool SdCard::write(fat::Sector first, Bytes bytes) {
    if (is_locked()) return false;
    for (std::size_t done = 0; done < bytes.size(); done += sectors_.size()) {
        const std::size_t count = std::min(bytes.size() - done, sectors_.size());
        std::copy_n(&bytes[done], count, sectors_.begin());
        if (!transfer(write_blocks, static_cast<fat::Sector>(first + done / fat::sector_bytes), count))
            return false;
    }
    return true;
}

bool SdCard::is_locked() const {
    return (status_ & locked) != 0;
}

}  // namespace ws::gx
