#pragma once
// Where the games come from and the saves go, which depends on what the program was started from.

#include "core/package/library.hpp"
#include "ports/bare/fat_card.hpp"
#include "ports/ds/card_bus.hpp"
#include "ports/ds/eeprom.hpp"
#include "ports/ds/sd_card.hpp"

namespace ws::ds {

class Media {
public:
    Media();

    /// Null if the program cannot reach its own file or ROM.
    const Source* library() const { return library_; }
    Card* card() { return has_sd_card_ ? &fat_ : nullptr; }
    Storage& storage() { return has_sd_card_ && SdCard::can_write() ? static_cast<Storage&>(fat_) : eeprom_; }

    /// For the player.
    std::string_view where_saves_go();

private:
    SdCard sd_card_;
    FatCard fat_{sd_card_};
    bool has_sd_card_ = false;
    bool is_sd_card_unreadable_ = false;
    fat::File own_file_;
    LibraryFile in_own_file_;
    CardBus card_bus_;
    Eeprom eeprom_;
    const Source* library_ = nullptr;
};

}  // namespace ws::ds
