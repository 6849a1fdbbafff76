// Each function here paints one texel of a 32x32 tile that repeats, with light falling from the top left.

#include "core/view/textures.hpp"

#include "core/view/texture_maker.hpp"

namespace ws {
namespace {

/// A number below `range` that depends on nothing but its place.
constexpr int noise(int x, int y, int range) {
    unsigned mixed =
        static_cast<unsigned>(x) * 0x9e3779b1U + static_cast<unsigned>(y) * 0x85ebca6bU + 0x2545f491U;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
    return static_cast<int>(((mixed ^ mixed >> 13) >> 8) % static_cast<unsigned>(range));
}

constexpr int wrapped(int coordinate) {
    return coordinate & (made_side - 1);
}

/// The shorter way from one coordinate to another, across the tile's edge if need be.
constexpr int offset(int from, int to) {
    return wrapped(to - from + made_side / 2) - made_side / 2;
}

/// Rises from 0 to half the period and falls again.
constexpr int zigzag(int coordinate, int period) {
    return period / 2 - magnitude(coordinate % period - period / 2);
}

/// 1 on the lit edges of a rectangle, -1 on the shaded ones and 0 inside.
constexpr int bevel(int x, int y, int width, int height) {
    return (x == 0 || y == 0 ? 1 : 0) - (x == width - 1 || y == height - 1 ? 1 : 0);
}

struct Spot {
    int x;
    int y;
};

/// Where a texel lies among cells that grow from spots until they meet.
struct Cell {
    int spot = 0;
    int x = 0;  ///< From its spot.
    int y = 0;
    int gap = 0;  ///< Grows from 0 at the cell's border.
};

constexpr Cell cell_at(std::span<const Spot> spots, int x, int y) {
    Cell cell;
    int nearest = 1 << 20;
    int second = nearest;
    int index = 0;
    for (const Spot& spot : spots) {
        const int dx = offset(spot.x, x);
        const int dy = offset(spot.y, y);
        const int distance = dx * dx + dy * dy;
        if (distance < nearest) {
            cell = {index, dx, dy};
            second = nearest;
            nearest = distance;
        } else if (distance < second) {
            second = distance;
        }
        ++index;
    }
    cell.gap = second - nearest - nearest / 4;
    return cell;
}

/// Chequered tiles, a unit across, each with a low stud.
constexpr int plastic(int x, int y) {
    const int base = (x / 16 + y / 16) % 2 == 0 ? 13 : 12;
    const int dx = 2 * (x % 16) - 15;
    const int dy = 2 * (y % 16) - 15;
    const int radius_squared = dx * dx + dy * dy;
    if (radius_squared < 36) return base + 1;
    if (radius_squared < 66) return dx + dy < 0 ? lightest : base - (dx + dy > 0 ? 5 : 0);
    return base + 2 * bevel(x % 16, y % 16, 16, 16);
}

constexpr int wood(int x, int y) {
    constexpr std::array<int, 4> joints{3, 19, 11, 27};
    constexpr std::array<int, 4> tones{13, 11, 14, 12};
    const int plank = y / 8;
    const int row = y % 8;
    const int along = wrapped(x - joints[plank]);
    if (row == 7) return 2;
    if (along == 0) return 5;
    if ((along == 2 || along == 30) && (row == 1 || row == 5)) return 6;
    const bool grain = noise(wrapped(x + 5 * y) / 8, y, 3) == 0 && (x + 5 * y) % 8 != 0;
    return tones[plank] + (row == 0 ? 2 : 0) - (grain && row != 0 ? 2 : 0);
}

constexpr int brick(int x, int y) {
    const int shifted = wrapped(x + y / 8 % 2 * 8);
    const int column = shifted % 16;
    const int row = y % 8;
    if (column == 15 || row == 7) return 1;
    const int speckle = noise(x / 2, y, 9) == 0 ? 1 : 0;
    return 11 + noise(shifted / 16, y / 8 + 3, 4) + 2 * bevel(column, row, 15, 7) - speckle;
}

/// Riveted plates with a diagonal sheen.
constexpr int metal(int x, int y) {
    const int row = y % 16;
    const int column = wrapped(x + y / 16 * 16);
    if (column == 31 || row == 15) return 2;
    const int rivet_x = column < 16 ? column - 2 : column - 27;
    const int rivet_y = row < 8 ? row - 2 : row - 11;
    if (rivet_x >= 0 && rivet_x < 2 && rivet_y >= 0 && rivet_y < 2) return 15 - 6 * (rivet_x + rivet_y);
    const int diagonal = column + row;
    const bool sheen = (diagonal >= 17 && diagonal < 23) || diagonal == 25 || diagonal == 26;
    return 11 + (sheen ? 2 : 0) + 3 * bevel(column, row, 31, 15);
}

/// Tufts on softly mottled turf.
constexpr int grass(int x, int y) {
    constexpr std::array<Spot, 9> tufts{
        {{3, 4}, {14, 2}, {25, 7}, {9, 13}, {19, 16}, {30, 18}, {4, 23}, {13, 27}, {24, 28}}};
    const Cell cell = cell_at(tufts, x, y);
    const int across = magnitude(cell.x);
    const int ground = 11 + (zigzag(x + y + noise(x, y / 2, 5), 32) + zigzag(x - y + 32, 32) > 17 ? 2 : 0);
    if (across <= 1 && cell.y == 1) return ground - 3;
    if ((across == 0 && cell.y <= 0 && cell.y >= -2) || (across == 2 && cell.y <= 0 && cell.y >= -1)) {
        return ground + 3;
    }
    const int blade = noise(x, wrapped(y + x) / 2, 10);
    return ground + (blade == 0 ? 1 : 0) - (blade == 1 ? 1 : 0);
}

/// Rounded cobbles.
constexpr int stone(int x, int y) {
    constexpr std::array<Spot, 7> cobbles{{{4, 4}, {17, 2}, {27, 10}, {13, 13}, {3, 19}, {22, 22}, {10, 26}}};
    const Cell cell = cell_at(cobbles, x, y);
    if (cell.gap < 3) return 3;
    const int tone = 11 + cell.spot % 3 - (noise(x, y, 11) == 0 ? 1 : 0);
    if (cell.gap > 30) return tone;
    return cell.x + cell.y < 0 ? tone + 2 : tone - 3;
}

/// Ripples and grains.
constexpr int sand(int x, int y) {
    constexpr std::array<int, 16> ripple{15, 14, 14, 13, 13, 13, 13, 13, 13, 13, 13, 13, 12, 11, 10, 12};
    const int grain = noise(x, y, 24);
    return ripple[(y + (zigzag(x + y / 16 * 4, 32) + 1) / 4 + zigzag(x, 16) / 4) % 16] +
           (grain == 0 ? 2 : 0) - (grain == 1 ? 3 : 0);
}

/// Facets with bright cracks and glints.
constexpr int ice(int x, int y) {
    constexpr std::array<Spot, 4> facets{{{5, 6}, {22, 3}, {12, 21}, {27, 18}}};
    const Cell cell = cell_at(facets, x, y);
    if (cell.gap + (cell.x * cell.x + cell.y * cell.y) / 4 < 16) return 15;
    const int diagonal = cell.x + cell.y;
    const bool glint =
        (diagonal == -2 && magnitude(cell.x + 1) < 4) || (diagonal == 1 && magnitude(cell.x) < 2);
    return glint ? 15 : 9 + cell.spot % 3 - diagonal / 5;
}

/// Glowing lozenges.
constexpr int neon(int x, int y) {
    return 17 - (zigzag(x, 16) + zigzag(y, 16)) / 3;
}

/// A net of light on the surface.
constexpr int water(int x, int y) {
    constexpr std::array<Spot, 5> swells{{{4, 5}, {19, 2}, {28, 17}, {14, 16}, {6, 25}}};
    const Cell cell = cell_at(swells, x + zigzag(y, 16) / 3, y + zigzag(x, 16) / 3);
    if (cell.gap < 2) return 15;
    return cell.gap < 30 ? 9 : 6;
}

constexpr int ladder(int x, int y) {
    constexpr std::array<int, 4> round{15, 14, 12, 7};
    if (x < 4 || x >= 28) return round[x % 4];
    constexpr std::array<int, 8> rung{0, 0, 0, 0, 15, 9, 0, 0};
    return x == 4 && rung[y % 8] != 0 ? 7 : rung[y % 8];
}

/// A four-pointed star in a ring, inside a frame.
constexpr int spawn(int x, int y) {
    const int dx = magnitude(2 * x - 31);
    const int dy = magnitude(2 * y - 31);
    const int radius_squared = dx * dx + dy * dy;
    if (std::max(dx, dy) > 28) return 15;
    if (std::max(dx, dy) > 26) return 5;
    if (radius_squared > 23 * 23) return 11;
    if (radius_squared > 19 * 19) return 15;
    return (dx + 4) * (dy + 4) < 110 && dx + dy < 18 ? 15 : 1;
}

constexpr int shadow(int x, int y) {
    return (2 * x - 31) * (2 * x - 31) + (2 * y - 31) * (2 * y - 31) < 31 * 31 ? lightest : 0;
}

constexpr auto plastic_levels = make_texture<plastic>(ramp_from({116, 116, 132}));
constexpr auto wood_levels = make_texture<wood>(ramp_from({112, 88, 76}));
constexpr auto brick_levels = make_texture<brick>(ramp_from({116, 112, 120}));
constexpr auto metal_levels = make_texture<metal>(ramp_from({92, 100, 124}));
constexpr auto grass_levels = make_texture<grass>(ramp_from({84, 140, 128}));
constexpr auto stone_levels = make_texture<stone>(ramp_from({104, 104, 120}));
constexpr auto sand_levels = make_texture<sand>(ramp_from({172, 144, 116}));
constexpr auto ice_levels = make_texture<ice>(ramp_from({124, 172, 220}));
constexpr auto neon_levels = make_texture<neon>(ramp_from({160, 160, 160}));
constexpr auto water_levels = make_texture<water>(ramp_from({64, 140, 255}));
constexpr auto spawn_levels = make_texture<spawn>(ramp_from({36, 132, 248}));
// Any smaller and the rungs would close up or vanish.
constexpr auto ladder_levels = make_texture<ladder, 2, true>(ramp_from({96, 80, 72}));
constexpr auto shadow_levels = make_texture<shadow, 1, true>(ramp_from(white));

struct MaterialLook {
    TextureLevels texture;
    Color color;
};

constexpr std::array<MaterialLook, material_count> materials{{
    {plastic_levels, Part{}.color},
    {wood_levels, {214, 158, 96}},
    {brick_levels, {218, 104, 78}},
    {metal_levels, {196, 206, 220}},
    {grass_levels, {124, 204, 80}},
    {stone_levels, {186, 184, 186}},
    {sand_levels, {250, 224, 156}},
    {ice_levels, {214, 244, 255}},
    {neon_levels, {128, 255, 236}},
}};

}  // namespace

TextureLevels texture_of(Material material) {
    return materials[static_cast<int>(material)].texture;
}

Color natural_color(Material material) {
    return materials[static_cast<int>(material)].color;
}

TextureLevels water_texture() {
    return water_levels;
}

TextureLevels ladder_texture() {
    return ladder_levels;
}

TextureLevels spawn_texture() {
    return spawn_levels;
}

TextureLevels shadow_texture() {
    return shadow_levels;
}

}  // namespace ws
