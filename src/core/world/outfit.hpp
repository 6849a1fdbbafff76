#pragma once
// What an avatar wears.

#include "core/package/package.hpp"

namespace ws {

/// Its assets are entries of the session's package. One that a scene does not load is not drawn there.
struct Outfit {
    Color coat;
    Color skin;
    Color hair;
    EntryId face = EntryId::none;  ///< A texture, in place of the engine's face.
    EntryId hat = EntryId::none;   ///< A model.

    friend constexpr bool operator==(const Outfit&, const Outfit&) = default;
};

/// Each player slot has a coat of its own colour.
Outfit default_outfit(int slot);

}  // namespace ws
