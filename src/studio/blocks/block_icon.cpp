#include "studio/blocks/block_icon.hpp"

#include <cmath>

#include "core/base/reporters.hpp"
#include "core/view/light.hpp"
#include "core/view/polygon.hpp"
#include "core/world/scene.hpp"
#include "pack/fit_picture.hpp"
#include "studio/blocks/block_models.hpp"

namespace ws::worlds {
namespace {

/// An icon is drawn this many times as large, and then shrunk.
constexpr int fineness = 2;
constexpr int canvas_side = BlockIcons::side * fineness;

/// The length of a step of a ghost's vertices, which have to span a room.
constexpr Length ghost_step = 5;
/// Above any part's, so that a ghost shows on the faces that it shares.
constexpr Byte ghost_layer = 16;
/// Of a piece. A ghost that would need more is one piece, stretched.
constexpr int most_copies = 256;

/// A facet's corner on the canvas. The eye looks from +x, +y and +z.
struct Spot {
    double x;
    double y;
    double nearness;
};

Spot spot_of(Vec3 at) {
    constexpr double pixels = 1.0 * fineness / unit;
    return {canvas_side / 2.0 + 11 * pixels * (at.x - at.z),
            canvas_side / 2.0 + pixels * (5.5 * (at.x + at.z - unit) - 13 * (at.y - unit / 2.0)),
            1.0 * (at.x + at.y + at.z)};
}

class Canvas {
public:
    void paint(const Facet& facet) {
        for (int corner = 2; corner < facet.corners.size(); ++corner)
            paint(facet, {facet.corners[0], facet.corners[corner - 1], facet.corners[corner]});
    }

    const Picture& picture() const { return picture_; }

private:
    void paint(const Facet& facet, const std::array<Facet::Corner, 3>& corners) {
        const std::array spots{spot_of(corners[0].at), spot_of(corners[1].at), spot_of(corners[2].at)};
        const auto area = [](const Spot& a, const Spot& b, const Spot& c) {
            return (c.x - a.x) * (b.y - a.y) - (b.x - a.x) * (c.y - a.y);
        };
        const double whole_area = area(spots[0], spots[1], spots[2]);
        for (int place = 0; whole_area > 0 && place < canvas_side * canvas_side; ++place) {
            const auto [row, column] = std::div(place, canvas_side);
            const Spot pixel{column + 0.5, row + 0.5};
            Spot texel{};
            bool is_inside = true;
            for (int corner = 0; corner < 3; ++corner) {
                const double share =
                    area(pixel, spots[(corner + 1) % 3], spots[(corner + 2) % 3]) / whole_area;
                is_inside = is_inside && share > -1e-9;
                texel = {texel.x + share * corners[corner].u / repeat,
                         texel.y + share * corners[corner].v / repeat,
                         texel.nearness + share * spots[corner].nearness};
            }
            if (is_inside && texel.nearness > nearness_[place]) plot(place, facet, texel);
        }
    }

    void plot(int place, const Facet& facet, const Spot& texel) {
        const Texture& texture = facet.glaze.texture.front();
        const int index = texel_at(texture, static_cast<int>(std::floor(texel.x * texture.width)),
                                   static_cast<int>(std::floor(texel.y * texture.height)));
        if (index == 0 && texture.has_clear) return;
        nearness_[place] = texel.nearness;
        picture_.pixels[place] = {texture.palette[index] * facet.color};
    }

    Picture picture_{canvas_side, canvas_side, std::vector(canvas_side* canvas_side, Pixel{{}, 0})};
    std::vector<double> nearness_ = std::vector(canvas_side * canvas_side, -1.0);
};

/// The boxes of cells that each need a copy of the piece.
std::vector<CellBox> runs_of(const Piece& piece, const CellBox& cells) {
    CellBox starts = cells;
    for (int axis = 0; axis < 3; ++axis)
        if (joins_along(piece, axis)) starts.high[axis] = starts.low[axis];
    if (starts.volume() > most_copies) return {cells};
    std::vector<CellBox> runs;
    starts.for_each([&](Cell low) { runs.push_back({low, low + cells.high - starts.high}); });
    return runs;
}

}  // namespace

const Texture& BlockIcons::of(const BlockState& state) {
    std::shared_ptr<const Texture>& icon = icons_[to_text(state)];
    if (icon) return *icon;
    Canvas canvas;
    for (const Piece& piece : types_.pieces_of(state))
        for (const Facet& facet : facets_of(piece, types_, normalised(Vec3{0, 8, 5}))) canvas.paint(facet);
    Picture picture = shrink(canvas.picture(), side, side);
    quantise(picture);
    Silence unheard;
    icon = texture_from(picture, state.id, unheard);
    return *icon;
}

void BlockGhost::add(const Facet& facet) {
    const auto has_room = [&](const Mesh& mesh) {
        return mesh.texture.data() == facet.glaze.texture.data() &&
               mesh.triangles.size() + 2 <= limits::triangles;
    };
    const auto found = std::find_if(meshes_.begin(), meshes_.end(), has_room);
    Mesh& mesh = found != meshes_.end() ? *found : meshes_.emplace_back(Mesh{facet.glaze.texture});
    add_fan(static_cast<int>(mesh.vertices.size()), facet.corners.size(), mesh.triangles);
    for (const Facet::Corner& corner : facet.corners)
        mesh.vertices.push_back(vertex_of({corner.at / ghost_step, corner.u, corner.v, facet.color}));
}

void BlockGhost::draw(const BlockState& state, const BlockTypes& types, const CellBox& cells, DrawList& list,
                      Opacity opacity) {
    // An even cell, so that textures lie as they will in the room.
    const Cell middle{(cells.low.x + cells.high.x) / 4 * 2, (cells.low.y + cells.high.y) / 4 * 2,
                      (cells.low.z + cells.high.z) / 4 * 2};
    const Vec3 to_sun = normalised(toward_sun(SceneSettings{}.sun));
    meshes_.clear();
    for (const Piece& piece : types.pieces_of(state))
        for (const CellBox& run : runs_of(piece, {cells.low - middle, cells.high - middle}))
            for (const Facet& facet : facets_of(stretched_over(piece, run), types, to_sun)) add(facet);
    for (const Mesh& mesh : meshes_) {
        insert_in_order(list, {.mesh = {mesh.vertices, mesh.triangles, mesh.texture},
                               .transform = transform_of({corner_of(middle)}, all_axes(ghost_step * whole)),
                               .opacity = opacity,
                               .layer = ghost_layer});
    }
}

}  // namespace ws::worlds
