#pragma once
// Saves in storage that can lose power at any byte. docs/stored-files.md has the layout.
//
// Storage is a row of equal slots. A save is never written over its own newest copy: it goes to another slot,
// with a higher sequence number and a checksum. So a write that is cut short spoils only a slot that did not
// count, and the older copy still stands.

#include "core/base/problem.hpp"
#include "core/world/save_data.hpp"

namespace ws {

inline constexpr int save_format_version = 1;
inline constexpr std::size_t save_slot_bytes = 2176;  ///< 32 KB of SRAM holds 15.

/// A cartridge's memory, a memory card's file or a PC's. Bytes that were never written may hold anything.
class Storage {
public:
    virtual std::string_view name() const = 0;
    virtual std::size_t size() const = 0;
    [[nodiscard]] virtual bool read(std::size_t offset, Block into) = 0;
    [[nodiscard]] virtual bool write(std::size_t offset, Bytes bytes) = 0;

protected:
    ~Storage() = default;
};

struct SaveKey {
    std::string_view experience;
    int seat = 0;
};

/// Leaves `save` as it is if there is none. A failure is reported as a warning: it is no reason to stop a
/// game.
void load_save(Storage& storage, const SaveKey& key, SaveData& save, Reporter& reporter);
bool store_save(Storage& storage, const SaveKey& key, const SaveData& save, Reporter& reporter);

}  // namespace ws
