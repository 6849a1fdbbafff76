#pragma once

#include "ports/bare/fat_volume.hpp"
#include "ports/gx/wii/ios.hpp"

namespace ws::gx {

/// The card in the front slot.
class SdCard final : public fat::Disk {
public:
    /// False with no card, or with one that IOS cannot start.
    [[nodiscard]] bool start();

    /// By the switch on its side.
    bool is_locked() const;

    bool read(fat::Sector first, Block into) override;
    bool write(fat::Sector first, Bytes bytes) override;

private:
    bool command(std::uint32_t number, std::uint32_t argument = 0) const;
    bool use_four_wires() const;
    bool transfer(std::uint32_t number, fat::Sector first, std::size_t bytes);

    ios::Handle slot_ = -1;
    std::uint32_t card_address_ = 0;
    std::uint32_t status_ = 0;
    ios::Shared<Byte, 32 * fat::sector_bytes> sectors_{};
};

}  // namespace ws::gx
