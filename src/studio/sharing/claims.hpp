#pragma once
// Who runs or drags each entity. Claims are part of a peer's awareness, so they lapse with it and are never
// saved.

#include "formats/ydoc/sync.hpp"

namespace ws::worlds {

/// Sets one key of this peer's awareness, and keeps the others.
void announce(ydoc::Awareness& awareness, std::string_view key, const ydoc::Value& value);

class Claims {
public:
    explicit Claims(ydoc::Awareness& awareness);

    /// Replaces this peer's claims with those of `entities` that no other holds.
    void claim(std::span<const std::string> entities);

    /// When claims have crossed, the lowest.
    std::optional<ydoc::ClientId> holder(std::string_view entity) const;
    bool is_ours(std::string_view entity) const;
};

}  // namespace ws::worlds
