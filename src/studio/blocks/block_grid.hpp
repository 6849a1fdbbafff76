#pragma once
// A room's blocks, in chunks of 16 x 16 x 16.
//
// Copies share their chunks, and a chunk that is shared is copied before it changes. So a copy is cheap,
// another thread may read it, and whoever holds a chunk can tell from its address whether the grid still has
// it.

#include <functional>
#include <memory>

#include "studio/blocks/block_state.hpp"
#include "studio/blocks/block_storage.hpp"
#include "studio/blocks/cell.hpp"

namespace ws::worlds {

inline constexpr int chunk_side = 16;

/// The cells of a chunk, from its lowest. Their indices are their places in its storage.
inline constexpr CellBox chunk_cells{{}, {chunk_side - 1, chunk_side - 1, chunk_side - 1}};

class BlockGrid {
public:
    using Chunk = std::shared_ptr<const BlockStorage>;

    /// A state's text, until the next change. Air where nothing was set.
    std::string_view get(Cell cell) const;
    void set(Cell cell, std::string_view state);
    void clear();

    /// All but air, in no set order.
    void for_each(const std::function<void(Cell cell, std::string_view state)>& visit) const;

    /// Rises with each change.
    std::uint64_t revision() const { return revision_; }

    /// By their lowest cells. None is all air.
    const std::map<Cell, Chunk>& chunks() const { return chunks_; }

    /// Whether they have the same blocks.
    bool operator==(const BlockGrid& other) const;

private:
    std::map<Cell, Chunk> chunks_;
    std::uint64_t revision_ = 0;
};

}  // namespace ws::worlds
