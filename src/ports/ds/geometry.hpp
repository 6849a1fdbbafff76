#pragma once
// The geometry engine's commands. Matrices have 12 bits of fraction, and take a row vector on their left.

#include <array>

#include "ports/ds/video.hpp"

namespace ws::ds {

inline constexpr int matrix_one = 1 << 12;

inline constexpr Register32 matrix_mode{0x04000440};
inline constexpr std::uint32_t projection_matrix = 0;
inline constexpr std::uint32_t position_matrix = 2;
inline constexpr Register32 load_identity{0x04000454};
inline constexpr Register32 load_4_by_4{0x04000458};
inline constexpr Register32 load_4_by_3{0x0400045c};

inline constexpr Register32 vertex_color{0x04000480};
inline constexpr Register32 vertex_texel{0x04000488};
inline constexpr Register32 vertex_position{0x0400048c};

/// It holds from the next `begin_polygons`.
inline constexpr Register32 polygon_style{0x040004a4};
inline constexpr std::uint32_t show_backs = 1 << 6;
inline constexpr std::uint32_t show_fronts = 1 << 7;
inline constexpr std::uint32_t writes_depth_when_blended = 1 << 11;
inline constexpr std::uint32_t clip_at_far_plane = 1 << 12;
inline constexpr std::uint32_t show_dots = 1 << 13;
inline constexpr std::uint32_t fogged = 1 << 15;

inline constexpr Register32 begin_polygons{0x04000500};
inline constexpr std::uint32_t as_triangles = 0;
inline constexpr std::uint32_t as_quads = 1;

constexpr std::uint32_t halves(int low, int high) {
    return (static_cast<std::uint32_t>(low) & 0xffff) | static_cast<std::uint32_t>(high) << 16;
}

/// A see-through polygon is not drawn over one with the same id.
constexpr std::uint32_t blended(int quarters, int id) {
    return static_cast<std::uint32_t>((quarters == 4 ? 31 : 8 * quarters - 1) << 16 | (id & 63) << 24);
}

inline void add_vertex(int x, int y, int z) {
    vertex_position.write(halves(x, y));
    vertex_position.write(halves(z, 0));
}

/// Leaves the position matrix as the identity, and chosen.
inline void set_projection(const std::array<int, 16>& cells) {
    matrix_mode.write(projection_matrix);
    for (const int cell : cells) load_4_by_4.write(cell);
    matrix_mode.write(position_matrix);
    load_identity.write(0);
}

}  // namespace ws::ds
