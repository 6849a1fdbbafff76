#pragma once
// One player's save: keys with encoded values, packed end to end as a length and a key, then a size and a
// value.

#include "core/base/byte_stream.hpp"
#include "core/base/limits.hpp"

namespace ws {

struct SaveData {
    static constexpr int never_written = -1;

    std::array<Byte, limits::save_bytes> bytes{};
    std::size_t size = 0;
    int version = never_written;  ///< Of the experience that last wrote it.
    bool changed = false;         ///< Since it was last stored.
    bool is_unread = false;  ///< Whether its stored copy could not be read. Then it must not replace that.
};

/// Empty for a key that has no value.
Bytes saved_value(const SaveData& save, std::string_view key);

/// An empty value removes the key. False, with nothing changed, when it does not fit.
[[nodiscard]] bool set_saved_value(SaveData& save, std::string_view key, Bytes value);

}  // namespace ws
