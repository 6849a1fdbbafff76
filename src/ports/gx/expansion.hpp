#pragma once
// The first expansion bus, which has the memory card in slot A and the debug channel.

#include "core/base/text.hpp"

namespace ws::gx {

inline constexpr std::uintptr_t first_bus = 0x6800;

/// While it lives, one device listens.
class Exchange {
public:
    enum class Device : Byte { memory_card, system_chip };

    explicit Exchange(Device device);
    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;
    ~Exchange();

    void send(Bytes bytes) const;
    void receive(Block into) const;

private:
    std::uintptr_t bus_ = first_bus;
};

bool is_card_in_slot();

/// Whether a card has been pulled out since the last call.
bool take_card_removal();

/// To the serial port of a development console, which emulators imitate. Others ignore it.
void write_log(std::string_view line);

}  // namespace ws::gx
