#include "pack/shaded_face.hpp"

#include "core/view/scenery.hpp"
#include "core/world/casting.hpp"
#include "pack/groups.hpp"

namespace ws {
namespace {

/// A face that the sun meets at a smaller sine is as dim as its shadows would be.
constexpr double grazing = 0.08;
/// A shadow with less area than this for each unit of its outline is a hairline.
constexpr double hairline = 0.02;
/// Of a caster and a face, in a scene. It bounds the time that a heap of overlapping parts takes.
constexpr std::size_t most_pairs = 24000;
/// Of one patch's outline. A scene that has been too intricate many times goes on with the lower limit.
constexpr std::size_t most_lines = 1200;
constexpr std::size_t most_lines_in_haste = 60;
constexpr int most_retries = 48;
constexpr int samples_across = 12;

struct Receiver {
    ShadedFace face;
    Sheet sheet;
    std::vector<const Caster*> casters;
};

Receiver receiver_of(const Scene& scene, int part, int index) {
    const Part& own = scene.parts[part];
    const Face& face = faces_of(own.shape)[index];
    const auto in_world = [&](int across, int up) {
        const Vec3 doubled = stretch(point_on(face, across, up, 1), upper(own.size, all_axes(1)));
        return to_world(scene.nodes[own.node].world, to_point(doubled) * 0.5);
    };
    const Point origin = in_world(0, 0);
    const Point right = in_world(1, 0) - origin;
    const Point up = in_world(0, 1) - origin;
    FaceGrid grid{{length(right) / face_reach, length(up) / face_reach}};
    for (const Vec3 corner : std::span(face.corners).first(face.corner_count)) {
        grid.corners.push_back(
            {sign(dot(corner, face.right)) * face_reach, -sign(dot(corner, face.down)) * face_reach});
    }
    return {{.part = part, .face = static_cast<Byte>(index), .grid = std::move(grid)},
            {origin, normalised(right), normalised(up), normalised(cross(right, up))}};
}

/// Those that may shade the most of it come first.
void find_casters(Receiver& receiver, const std::vector<Caster>& casters, const Sheet& sun) {
    const Sheet& sheet = receiver.sheet;
    Lump corners;
    for (const Flat corner : receiver.face.grid.outline())
        corners.push_back(sheet.origin + sheet.right * corner.x + sheet.up * corner.y);
    const SunView view = view_of(corners, sun);
    std::vector<std::pair<double, const Caster*>> found;
    for (const Caster& caster : casters) {
        if (caster.part == receiver.face.part || !may_shade(caster, view, sheet)) continue;
        const FlatBounds& a = caster.view.bounds;
        const FlatBounds& b = view.bounds;
        const double shared = (std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x)) *
                              (std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y));
        found.emplace_back(-shared, &caster);
    }
    const auto end = found.begin() + std::min<std::ptrdiff_t>(std::ssize(found), sunlit);
    std::partial_sort(found.begin(), end, found.end());
    for (auto each = found.begin(); each != end; ++each) receiver.casters.push_back(each->second);
}

void limit_pairs(std::vector<Receiver>& receivers) {
    for (std::size_t most = sunlit;; most = most * 7 / 8) {
        std::size_t pairs = 0;
        for (Receiver& receiver : receivers) {
            receiver.casters.resize(std::min(receiver.casters.size(), most));
            pairs += receiver.casters.size();
        }
        if (pairs <= most_pairs) return;
    }
}

double visible_area(const Shadow& shadow) {
    return std::max(area_of(shadow.ring) - area_of(shadow.footprint), 0.0);
}

bool encloses(const Ring& outer, const Ring& inner) {
    return std::all_of(inner.begin(), inner.end(), [&outer](Flat corner) { return contains(outer, corner); });
}

/// Largest first. None lies within another, or is all but hidden by its own caster, as that of a rug is.
std::vector<Shadow> shadows_on(const Receiver& receiver, Point to_sun) {
    const Ring outline = receiver.face.grid.outline();
    std::vector<Shadow> shadows;
    for (const Caster* caster : receiver.casters) {
        Shadow shadow = shadow_on(receiver.sheet, *caster, to_sun);
        shadow.ring = intersection(std::move(shadow.ring), outline);
        shadow.footprint = intersection(std::move(shadow.footprint), outline);
        if (visible_area(shadow) <= std::min(hairline * perimeter_of(shadow.ring), area_of(shadow.footprint)))
            continue;
        if (encloses(shadow.ring, outline)) return {shadow};
        shadows.push_back(std::move(shadow));
    }
    std::stable_sort(shadows.begin(), shadows.end(),
                     [](const Shadow& a, const Shadow& b) { return area_of(a.ring) > area_of(b.ring); });
    std::vector<Shadow> kept;
    for (Shadow& shadow : shadows) {
        const auto hides_it = [&shadow](const Shadow& larger) { return encloses(larger.ring, shadow.ring); };
        if (std::none_of(kept.begin(), kept.end(), hides_it)) kept.push_back(std::move(shadow));
    }
    return kept;
}

/// Whether one side of `ring` has all of `other` well beyond it.
bool keeps_off(const Ring& ring, const Ring& other, double gap) {
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
        const Flat from = ring[corner];
        const Flat to = ring[(corner + 1) % ring.size()];
        const double clear = -gap * distance(from, to);
        if (std::all_of(other.begin(), other.end(),
                        [&](Flat point) { return cross(to - from, point - from) < clear; }))
            return true;
    }
    return false;
}

std::vector<std::vector<Shadow>> overlapping_groups(std::vector<Shadow> shadows, double gap) {
    Groups groups(shadows.size());
    for (std::size_t a = 0; a < shadows.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (groups.leader(a) != groups.leader(b) && !keeps_off(shadows[a].ring, shadows[b].ring, gap) &&
                !keeps_off(shadows[b].ring, shadows[a].ring, gap)) {
                groups.join(a, b);
            }
        }
    }
    return groups.deal(std::move(shadows));
}

/// While it is too intricate for any face, its smallest shadows are dropped.
ShadowPatch patch_of(std::vector<Shadow>& shadows, const FaceGrid& grid, int& retries) {
    for (;; shadows.resize(shadows.size() * 2 / 3), ++retries) {
        ShadowPatch patch;
        for (const Shadow& shadow : shadows) {
            patch.casters.add(shadow.part);
            patch.rings.push_back(shadow.ring);
            patch.area += visible_area(shadow);
        }
        auto edges = edges_of(patch.rings, grid, retries < most_retries ? most_lines : most_lines_in_haste);
        if (!edges) continue;
        patch.edges = std::move(*edges);
        patch.triangles = extra_triangles(patch.edges, grid);
        if (patch.triangles <= most_face_triangles) return patch;
    }
}

/// The share of what can be seen of a face that these shadows cover, roughly.
double shaded_share(const std::vector<Shadow>& shadows, const FaceGrid& grid) {
    const Ring outline = grid.outline();
    int seen = 0;
    int shaded = 0;
    for (int sample = 0; sample < samples_across * samples_across; ++sample) {
        const auto along = [](int step) {
            return (2 * step + 1 - samples_across) * face_reach / samples_across;
        };
        const Flat point = grid.to_flat({along(sample % samples_across), along(sample / samples_across)});
        const auto is_in = [&](Ring Shadow::*area) {
            return std::any_of(shadows.begin(), shadows.end(),
                               [&](const Shadow& shadow) { return contains(shadow.*area, point); });
        };
        if (!contains(outline, point) || is_in(&Shadow::footprint)) continue;
        ++seen;
        shaded += is_in(&Shadow::ring) ? 1 : 0;
    }
    return seen == 0 ? 0 : 1.0 * shaded / seen;
}

bool is_hairline(const ShadowPatch& patch, const FaceGrid& grid) {
    double outline = 0;
    for (const auto& [from, to] : patch.edges) outline += distance(grid.to_flat(from), grid.to_flat(to));
    return patch.edges.empty() || patch.area < hairline * outline;
}

void add_patches(ShadedFace& face, std::vector<Shadow> shadows, int& retries) {
    for (std::vector<Shadow>& group : overlapping_groups(std::move(shadows), face.grid.tolerance())) {
        ShadowPatch patch = patch_of(group, face.grid, retries);
        const double share = face.shade == 0 ? shaded_share(group, face.grid) : 0;
        if (share > 0.5) {
            // Drawn whole, the face is dark: what its edges are worth is the light beside it.
            face.shade = full_shade;
            patch.area = std::max(1 - share, 0.5 / samples_across) * area_of(face.grid.outline());
            face.patches.insert(face.patches.begin(), std::move(patch));
        } else if (!is_hairline(patch, face.grid)) {
            face.patches.push_back(std::move(patch));
        }
    }
}

}  // namespace

bool receives_shadows(const Scene& scene, int part) {
    const Part& own = scene.parts[part];
    return is_drawn(own) && is_shown(scene, own.node, nobody) && !is_drifting(scene, own.node) &&
           own.material != Material::neon && own.kind != PartKind::water;
}

std::vector<ShadedFace> shade_flat_faces(const Scene& scene, const std::vector<Caster>& casters,
                                         const Sheet& sun) {
    std::vector<Receiver> receivers;
    for (const int part : scene.used_parts) {
        const Part& own = scene.parts[part];
        const bool flat =
            own.model == EntryId::none && (own.shape == Shape::block || own.shape == Shape::wedge);
        if (!flat || !receives_shadows(scene, part)) continue;
        for (int index = 0; index < std::ssize(faces_of(own.shape)); ++index) {
            Receiver receiver = receiver_of(scene, part, index);
            if (dot(receiver.sheet.normal, sun.normal) < grazing) continue;
            find_casters(receiver, casters, sun);
            receivers.push_back(std::move(receiver));
        }
    }
    limit_pairs(receivers);
    std::vector<ShadedFace> faces;
    int retries = 0;
    for (Receiver& receiver : receivers) {
        add_patches(receiver.face, shadows_on(receiver, sun.normal), retries);
        if (!receiver.face.patches.empty()) faces.push_back(std::move(receiver.face));
    }
    return faces;
}

}  // namespace ws
