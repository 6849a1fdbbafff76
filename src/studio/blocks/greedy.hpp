#pragma once
// The step that merging blocks into parts and merging faces share.

#include "core/base/fixed_vector.hpp"
#include "studio/blocks/cell.hpp"

namespace ws::worlds {

/// For x, y and z, whether a box may grow that way.
using Growth = std::array<bool, 3>;

template <typename Fits>
bool all_fit(const CellBox& box, Fits fits) {
    for (int y = box.low.y; y <= box.high.y; ++y)
        for (int z = box.low.z; z <= box.high.z; ++z)
            for (int x = box.low.x; x <= box.high.x; ++x)
                if (!fits(Cell{x, y, z})) return false;
    return true;
}

/// A box of cells that all fit, from `low` to at most `limit`. It grows as far as it can along each axis in
/// turn, and of all orders of the axes the one that gives the largest box counts.
template <typename Fits>
CellBox grow_box(Cell low, Cell limit, Growth growth, Fits fits) {
    FixedVector<int, 3> order;
    for (int axis = 0; axis < 3; ++axis) {
        Cell next = low;
        if (growth[axis] && ++next[axis] <= limit[axis] && fits(next)) order.push_back(axis);
    }
    CellBox best{low, low};
    do {
        CellBox box{low, low};
        for (const int axis : order) {
            for (CellBox layer = box; layer.high[axis] < limit[axis]; box.high = layer.high) {
                layer.low[axis] = ++layer.high[axis];
                if (!all_fit(layer, fits)) break;
            }
        }
        if (box.volume() > best.volume()) best = box;
    } while (std::next_permutation(order.begin(), order.end()));
    return best;
}

}  // namespace ws::worlds
