#pragma once
// Who runs or drags each entity. Claims are part of a peer's awareness, so they lapse with it and are never
// saved.

#include "formats/ydoc/sync.hpp"

namespace ws::worlds {

/// Sets one key of this peer's awareness, and keeps the others. An unchanged value sends nothing. All keys
/// but the claims share 16 KB of JSON: it is false, and nothing changes, if there is no room.
bool announce(ydoc::Awareness& awareness, std::string_view key, const ydoc::Value& value);

class Claims {
public:
    /// It must not outlive the awareness.
    explicit Claims(ydoc::Awareness& awareness);
    Claims(const Claims&) = delete;
    Claims& operator=(const Claims&) = delete;

    /// Replaces this peer's claims with those of `entities` that no other holds, as far as 47 KB of IDs go:
    /// about 2,500.
    void claim(std::span<const std::string> entities);

    /// When claims have crossed, the lowest.
    std::optional<ydoc::ClientId> holder(std::string_view entity) const;
    bool is_ours(std::string_view entity) const;

private:
    using Holders = std::map<std::string, ydoc::ClientId, std::less<>>;
    const Holders& holders() const;

    ydoc::Awareness& awareness_;
    mutable std::optional<Holders> holders_;  ///< Until the awareness changes.
    ydoc::Subscription changes_;
};

}  // namespace ws::worlds
