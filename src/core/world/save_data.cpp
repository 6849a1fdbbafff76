#include "core/world/save_data.hpp"

namespace ws {
namespace {

constexpr std::size_t item_overhead = 3;

}  // namespace

Bytes saved_value(const SaveData& save, std::string_view key) {
    for (ByteReader reader({save.bytes.data(), save.size}); !reader.rest().empty();) {
        const std::string_view own_key = reader.short_text();
        const Bytes value = reader.bytes(reader.u16());
        if (own_key == key) return value;
    }
    return {};
}

bool set_saved_value(SaveData& save, std::string_view key, Bytes value) {
    const Bytes old = saved_value(save, key);
    if (as_text(old) == as_text(value)) return true;
    const std::size_t freed = old.empty() ? 0 : item_overhead + key.size() + old.size();
    const std::size_t needed = value.empty() ? 0 : item_overhead + key.size() + value.size();
    if (save.size - freed + needed > save.bytes.size()) return false;
    if (freed != 0) {
        Byte* const end = save.bytes.data() + (old.data() - save.bytes.data()) + old.size();
        std::copy(end, save.bytes.data() + save.size, end - freed);
        save.size -= freed;
    }
    if (needed != 0) {
        ByteWriter writer(Block(save.bytes).subspan(save.size));
        writer.short_text(key);
        writer.u16(static_cast<std::uint32_t>(value.size()));
        writer.bytes(value);
        save.size += needed;
    }
    save.changed = true;
    return true;
}

}  // namespace ws
