#include "studio/blocks/facets.hpp"

#include "core/view/faces.hpp"
#include "core/view/scenery.hpp"
#include "core/view/texture_maker.hpp"

namespace ws::worlds {
namespace {

constexpr int texels_per_cell = made_side * unit / tile_side;

/// A frame round each cell, and stripes across it.
constexpr int marker(int x, int y) {
    const auto is_edge = [](int place) { return (place + 1) % texels_per_cell < 2; };
    if (is_edge(x) || is_edge(y)) return 0;
    return (x + y) % 8 < 4 ? lightest : lightest - 3;
}

constexpr auto marker_levels = make_texture<marker>(ramp_from({150, 140, 170}));

/// A material's texture, a little darker along the edges of cells. Its palette is a ramp from dark to light.
class RuledTexture {
public:
    void rule(TextureLevels plain) {
        levels_.assign(plain.begin(), plain.end());
        for (std::size_t level = 0; level < pixels_.size(); ++level) {
            const Texture& source = plain[level];
            const int period = texels_per_cell >> level;
            const int depth = 3 - static_cast<int>(level);
            pixels_[level].resize(source.width * source.height / 2);
            for (int place = 0; place < source.width * source.height; ++place) {
                const int x = place % source.width;
                const int y = place / source.width;
                const int index = texel_at(source, x, y) - (x % period == 0 || y % period == 0 ? depth : 0);
                pixels_[level][place / 2] |= static_cast<Byte>(std::max(index, 0) << (x % 2 * 4));
            }
            levels_[level].pixels = pixels_[level];
        }
    }

    TextureLevels levels() const { return levels_; }

private:
    std::vector<Texture> levels_;
    std::array<std::vector<Byte>, 2> pixels_;  ///< In smaller levels a line would be most of a cell.
};

TextureLevels ruled_texture(Material material) {
    static const auto ruled = [] {
        std::vector<RuledTexture> textures(material_count);
        for (int index = 0; index < material_count; ++index)
            textures[index].rule(texture_of(static_cast<Material>(index)));
        return textures;
    }();
    // Plastic has its tiles.
    return material == Material::plastic ? texture_of(material) : ruled[static_cast<int>(material)].levels();
}

Part part_of(const Piece& piece) {
    return {.kind = piece.kind,
            .material = piece.material,
            .color = piece.color.value_or(Part{}.color),
            .colored = piece.color.has_value(),
            .transparency = static_cast<std::int16_t>(piece.transparency),
            .texture = piece.texture.empty() ? EntryId::none : EntryId{}};
}

Glaze glaze_of(const Piece& piece, const Face& face, const BlockTypes& types) {
    Opacity opacity = opacity_of(part_of(piece));
    if (piece.kind == PartKind::trigger || piece.kind == PartKind::barrier || opacity == Opacity::none)
        return {marker_levels, Opacity::half};
    if (piece.kind == PartKind::water) opacity = std::min(opacity, Opacity::three_quarters);
    if (const Texture* picture = types.texture(piece.texture)) return {{picture, 1}, opacity};
    if (piece.kind == PartKind::water) return {water_texture(), opacity};
    if (piece.kind == PartKind::ladder) return {ladder_texture(), opacity};
    return {is_slope(face) ? texture_of(piece.material) : ruled_texture(piece.material), opacity};
}

/// `size` is the piece's before it is turned.
void add_corners(const Piece& piece, const Face& face, Vec3 size, Facet& facet) {
    const Vec3 twice_middle = piece.box.min + piece.box.max;
    const Vec3 laid_out{size.x, size.y, is_slope(face) ? length({0, size.y, size.z}) : size.z};
    const auto coordinate = [&](Vec3 corner, Vec3 axis, Vec3 way) {
        if (way == Vec3{}) return dot(corner, axis) < 0 ? 0 : repeat;
        return repeats_over((dot(twice_middle, way) + dot(stretch(corner, laid_out), axis)) / 2);
    };
    for (const Vec3 corner : std::span(face.corners).first(face.corner_count)) {
        const Vec3 at = (twice_middle + rotate(stretch(corner, size), piece.turn)) / 2;
        facet.bounds = facet.corners.empty() ? Box{at, at} : merge(facet.bounds, {at, at});
        facet.corners.push_back(
            {at, coordinate(corner, face.right, facet.right), coordinate(corner, face.down, facet.down)});
    }
}

Facet facet_of(const Piece& piece, const Face& face, const BlockTypes& types, Vec3 to_sun) {
    Vec3 size = piece.box.max - piece.box.min;
    if (piece.turn % half_turn != 0) std::swap(size.x, size.z);
    Facet facet{
        .normal = normalised(rotate(is_slope(face) ? Vec3{0, size.z, size.y} : face.normal, piece.turn)),
        .glaze = glaze_of(piece, face, types)};
    const bool is_lit = piece.material != Material::neon && piece.kind != PartKind::water &&
                        facet.glaze.texture.data() != marker_levels.data();
    facet.color = tint_of(part_of(piece)) * (is_lit ? light_on(facet.normal, to_sun) : white);
    const bool is_tiled = piece.texture.empty();
    if (is_tiled) facet.down = rotate(face.down, piece.turn);
    if (is_tiled && piece.kind != PartKind::ladder) facet.right = rotate(face.right, piece.turn);
    add_corners(piece, face, size, facet);

    for (int axis = 0; axis < 3; ++axis) {
        const auto along = vector_axes[axis];
        facet.growth[axis] = face.corner_count == 4 && (facet.right.*along != 0 || facet.down.*along != 0) &&
                             facet.normal.*along == 0 && facet.bounds.min.*along == 0 &&
                             facet.bounds.max.*along == unit;
    }
    return facet;
}

}  // namespace

std::vector<Facet> facets_of(const Piece& piece, const BlockTypes& types, Vec3 to_sun) {
    std::vector<Facet> facets;
    for (const Face& face : faces_of(piece.shape))
        if (piece.kind != PartKind::ladder || face.normal.y == 0 || is_slope(face))
            facets.push_back(facet_of(piece, face, types, to_sun));
    return facets;
}

int texel_at(const Texture& texture, int x, int y) {
    x = (x % texture.width + texture.width) % texture.width;
    y = (y % texture.height + texture.height) % texture.height;
    return texture.pixels[y * ((texture.width + 1) / 2) + x / 2] >> (x % 2 * 4) & 15;
}

void add_fan(int first, int corners, std::vector<Triangle>& triangles) {
    const auto at = [first](int corner) { return static_cast<std::uint16_t>(first + corner); };
    for (int corner = 2; corner < corners; ++corner)
        triangles.push_back({{at(0), at(corner - 1), at(corner)}});
}

bool insert_in_order(DrawList& list, const DrawItem& item) {
    if (list.items.full()) return false;
    const auto distance = [&](const DrawItem& of) {
        return squared_distance(Vec3{}, of.transform.origin - list.viewpoint.eye);
    };
    const auto comes_after = [&](const DrawItem& other) {
        if (other.opacity == Opacity::full) return false;
        return item.opacity == Opacity::full || (!other.decal && distance(other) < distance(item));
    };
    DrawItem* added = &list.items.push_back(item);
    DrawItem* place = added;
    while (place != list.items.begin() && comes_after(place[-1])) --place;
    std::rotate(place, added, added + 1);
    return true;
}

}  // namespace ws::worlds
