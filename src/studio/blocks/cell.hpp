#pragma once
// The grid that blocks stand in. A cell is one unit wide, and is named by its lowest corner.

#include <array>
#include <compare>

#include "core/base/geometry.hpp"

namespace ws::worlds {

struct Cell {
    int x = 0;
    int y = 0;
    int z = 0;

    /// Axis 0 is x.
    constexpr int& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr int operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Cell operator*(Cell a, int factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

inline constexpr std::array<int Vec3::*, 3> vector_axes{&Vec3::x, &Vec3::y, &Vec3::z};

constexpr Vec3 corner_of(Cell cell) {
    return Vec3{cell.x, cell.y, cell.z} * unit;
}

constexpr Vec3 middle_of(Cell cell) {
    return corner_of(cell) + all_axes(unit / 2);
}

constexpr Cell cell_at(Vec3 point) {
    const auto floor = [](Length length) { return (length < 0 ? length - unit + 1 : length) / unit; };
    return {floor(point.x), floor(point.y), floor(point.z)};
}

/// Both corners are in it.
struct CellBox {
    Cell low;
    Cell high;
    friend constexpr bool operator==(const CellBox&, const CellBox&) = default;

    constexpr bool contains(Cell cell) const {
        return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y &&
               cell.z >= low.z && cell.z <= high.z;
    }

    constexpr Cell size() const { return high - low + Cell{1, 1, 1}; }
    constexpr Wide volume() const { return Wide{size().x} * size().y * size().z; }
    constexpr Box extent() const { return {corner_of(low), corner_of(high) + all_axes(unit)}; }

    /// A cell's place in the order of `for_each`.
    constexpr int index_of(Cell cell) const {
        return ((cell.y - low.y) * size().z + cell.z - low.z) * size().x + cell.x - low.x;
    }

    template <typename Visit>
    void for_each(Visit visit) const {
        for (int y = low.y; y <= high.y; ++y)
            for (int z = low.z; z <= high.z; ++z)
                for (int x = low.x; x <= high.x; ++x) visit(Cell{x, y, z});
    }
};

constexpr CellBox spanning(Cell a, Cell b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)},
            {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}};
}

}  // namespace ws::worlds
