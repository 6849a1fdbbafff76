#include "pack/bake.hpp"

#include "core/view/light.hpp"
#include "core/view/shading.hpp"
#include "pack/shaded_body.hpp"
#include "pack/tiling.hpp"

namespace ws {
namespace {

/// What the budget is charged for a patch at least, which bounds their number too.
constexpr int least_price = 2;

// The light of any scene fits: the sun reaches three faces of a part, and a triangle alone takes the most
// room.
constexpr std::size_t most_faces = 3 * limits::parts;
constexpr std::size_t most_cut_patches = most_shadow_triangles / least_price;
static_assert(12 + limits::parts * 35 + most_faces * 8 +
                  (most_faces + most_cut_patches) * (1 + limits::parts / 8) +
                  (most_shadow_triangles + 2 * most_cut_patches) * 14 <=
              largest_light);

int price_of(const ShadowPatch& patch) {
    return std::max(patch.triangles, least_price);
}

/// Takes the edges from the patches that the budgets have no room for: those with the least area to a
/// triangle.
void spend_budget(std::vector<ShadedFace>& faces) {
    std::vector<std::pair<ShadowPatch*, std::size_t>> wanted;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        for (ShadowPatch& patch : faces[face].patches) {
            if (!patch.edges.empty()) wanted.emplace_back(&patch, face);
        }
    }
    std::stable_sort(wanted.begin(), wanted.end(), [](const auto& a, const auto& b) {
        return a.first->area / price_of(*a.first) > b.first->area / price_of(*b.first);
    });
    int left = most_shadow_triangles;
    std::vector<int> left_of_face(faces.size(), most_face_triangles);
    for (const auto& [patch, face] : wanted) {
        if (price_of(*patch) > std::min(left, left_of_face[face])) {
            patch->edges.clear();
            continue;
        }
        left -= price_of(*patch);
        left_of_face[face] -= price_of(*patch);
    }
}

/// One that makes the whole face dark needs no edges, but leaves no room for others without them.
void drop_uncut_patches(ShadedFace& face) {
    if (face.shade != 0 && face.patches[0].edges.empty()) return face.patches.resize(1);
    std::erase_if(face.patches, [](const ShadowPatch& patch) { return patch.edges.empty(); });
}

std::vector<ShadeTile> tiles_of(const ShadedFace& face) {
    std::vector<GridLine> edges;
    for (const ShadowPatch& patch : face.patches)
        edges.insert(edges.end(), patch.edges.begin(), patch.edges.end());
    if (edges.empty()) return {};
    return tile_face(face.grid, edges, [&face](Flat point) {
        const auto found =
            std::find_if(face.patches.begin(), face.patches.end(), [point](const ShadowPatch& patch) {
                return std::any_of(patch.rings.begin(), patch.rings.end(),
                                   [point](const Ring& ring) { return contains(ring, point); });
            });
        return found == face.patches.end() ? sunlit : static_cast<Byte>(found - face.patches.begin());
    });
}

/// Writes what `write` does, after its length as a u16.
template <typename Write>
void write_sized(ByteWriter& out, Block blob, Write write) {
    const std::size_t start = out.written().size();
    out.u16(0);
    write();
    ByteWriter(blob.subspan(start)).u16(static_cast<std::uint32_t>(out.written().size() - start - 2));
}

void write_casters(ByteWriter& out, const PartSet& casters) {
    std::vector<Byte> mask;
    for (const int part : casters) {
        mask.resize(part / 8 + 1);
        mask.back() |= static_cast<Byte>(1U << part % 8);
    }
    out.short_text(as_text(mask));
}

void write_tile(ByteWriter& out, const ShadeTile& tile, const FaceGrid& grid) {
    out.u8(tile.label);
    out.u8(static_cast<Byte>(tile.corners.size()));
    for (const GridPoint corner : tile.corners) {
        const GridPoint stored = grid.overlapping(corner);
        out.u16(stored.x);
        out.u16(stored.y);
    }
}

void write_face(ByteWriter& out, Block blob, const ShadedFace& face) {
    const std::vector<ShadeTile> tiles = tiles_of(face);
    std::size_t triangles = 0;
    for (const ShadeTile& tile : tiles) triangles += tile.corners.size() - 2;
    out.u8(face.face);
    out.u8(face.shade);
    out.u16(static_cast<std::uint32_t>(triangles));
    write_sized(out, blob, [&] {
        for (const ShadowPatch& patch : face.patches) write_casters(out, patch.casters);
    });
    write_sized(out, blob, [&] {
        for (const ShadeTile& tile : tiles) write_tile(out, tile, face.grid);
    });
}

void write_placing(ByteWriter& out, const Placing& placing) {
    out.u16(placing.generation);
    out.vector(placing.pose.pos);
    out.u16(placing.pose.rot);
    out.vector(placing.size);
    out.u16(placing.model);
    out.u8(placing.shape);
    out.u8(placing.animation);
}

std::vector<Byte> encode(const Scene& scene, const std::vector<ShadedFace>& faces) {
    PartSet involved;
    for (const ShadedFace& face : faces) {
        involved.add(face.part);
        for (const ShadowPatch& patch : face.patches) involved |= patch.casters;
    }
    std::vector<Byte> blob(largest_light);
    ByteWriter out(blob);
    out.vector(scene.settings.sun);
    for (const int part : involved) {
        out.u8(part);
        write_placing(out, placing_of(scene, part));
        write_sized(out, blob, [&] {
            for (const ShadedFace& face : faces) {
                if (face.part == part) write_face(out, blob, face);
            }
        });
    }
    return {out.written().begin(), out.written().end()};
}

}  // namespace

std::vector<Byte> bake_light(const Scene& scene, const ShadowAssets& assets) {
    const Sheet sun = sheet_facing(to_point(toward_sun(scene.settings.sun)));
    const std::vector<Caster> casters = casters_of(scene, assets, sun);
    std::vector<ShadedFace> faces = shade_flat_faces(scene, casters, sun);
    for (ShadedFace& face : shade_bodies(scene, assets, casters, sun)) faces.push_back(std::move(face));
    spend_budget(faces);
    for (ShadedFace& face : faces) drop_uncut_patches(face);
    std::erase_if(faces, [](const ShadedFace& face) { return face.patches.empty(); });
    return faces.empty() ? std::vector<Byte>{} : encode(scene, faces);
}

}  // namespace ws
