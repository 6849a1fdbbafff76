#pragma once
// A room's blocks, in chunks of 16 x 16 x 16.

#include <functional>

#include "studio/blocks/block_state.hpp"
#include "studio/blocks/cell.hpp"

namespace ws::worlds {

class BlockGrid {
public:
    /// A state's text. Air where nothing was set.
    std::string_view get(Cell cell) const;
    void set(Cell cell, std::string_view state);

    /// All but air, in no set order.
    void for_each(const std::function<void(Cell cell, std::string_view state)>& visit) const;

    /// Rises with each change.
    std::uint64_t revision() const;
};

}  // namespace ws::worlds
