#pragma once
// The broadphase: a coarse grid, stored as one row of cells for each axis.
//
// A cell holds the set of parts whose bounds reach into that slab of the world, so the parts near a box are
// (any of its x cells) and (any of its y cells) and (any of its z cells). Rows wrap round, which covers the
// whole world in 6 KB. An answer has no repeats and is in slot order, and no crowd of parts can overflow it.

#include "core/base/bit_set.hpp"
#include "core/base/geometry.hpp"
#include "core/base/limits.hpp"

namespace ws {

using PartSet = BitSet<limits::parts>;

class Grid {
public:
    void insert(int part, const Box& bounds);
    void erase(int part, const Box& bounds);
    void move(int part, const Box& from, const Box& to);

    /// Every part whose bounds overlap or touch `box`, and perhaps a few more.
    PartSet near(const Box& box) const;

private:
    static constexpr int cell_count = 64;
    using Row = std::array<PartSet, cell_count>;
    std::array<Row, 3> rows_{};
};

}  // namespace ws
