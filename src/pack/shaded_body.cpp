#include "pack/shaded_body.hpp"

#include "core/view/scenery.hpp"

namespace ws {
namespace {

constexpr std::size_t most_samples = 16;
/// For each sample. It bounds the time that a heap of overlapping parts takes.
constexpr int most_tries = 12;
/// Less shade than this is not worth a part that changes its colour for no cause that can be seen.
constexpr double least_share = 0.2;

struct Exposure {
    bool buried = false;
    const Caster* shaded_by = nullptr;
};

Exposure exposure_of(Point point, int part, const std::vector<Caster>& casters, const Sheet& sun) {
    const Sheet sheet{point, sun.right, sun.up, sun.normal};
    const SunView view = view_of({point}, sun);
    Exposure exposure;
    int tries = 0;
    for (const Caster& caster : casters) {
        if (!may_shade(caster, view, sheet) || caster.part == part) continue;
        const Shadow shadow = shadow_on(sheet, caster, sun.normal);
        if (contains(shadow.footprint, {})) return {.buried = true};
        if (exposure.shaded_by == nullptr && contains(shadow.ring, {})) exposure.shaded_by = &caster;
        if (++tries == most_tries) break;
    }
    return exposure;
}

/// Points of a cylinder or a sphere that the sun can reach, in the part's frame, as `to_sun` is.
Lump round_samples(const Part& part, Byte face, Point to_sun) {
    Lump samples;
    const auto add = [&](Vec3 at, Vec3 normal) {
        const Point half = to_point(part.size) * (0.5 / unit);
        if (dot(to_point(normal), to_sun) > 0)
            samples.push_back({at.x * half.x, at.y * half.y, at.z * half.z});
    };
    for (Angle around = 0; around < full_turn; around += eighth_turn) {
        const Vec3 outward = direction(around, 0, unit);
        if (face != rest_of_part) {
            const Vec3 end = block_faces[face].normal * unit;
            for (const int eighths : {4, 7}) add(outward * eighths / 8 + end, end);
            continue;
        }
        for (const int level : {-1, 0, 1}) {
            const Vec3 on_ball = direction(around, level * eighth_turn, unit);
            part.shape == Shape::sphere ? add(on_ball, on_ball)
                                        : add(outward + Vec3{0, level * 2 * unit / 3, 0}, outward);
        }
    }
    return samples;
}

/// Spread over its corners, and drawn in a little from what it stands on or against. In the part's frame.
Lump model_samples(const Part& part, const std::vector<Lump>& lumps) {
    Lump corners;
    for (const Lump& lump : lumps) corners.insert(corners.end(), lump.begin(), lump.end());
    const Point centre = bounds_of(corners).centre();
    const std::size_t count = std::min(corners.size(), most_samples);
    Lump samples;
    for (std::size_t sample = 0; sample < count; ++sample) {
        const Point corner = corners[sample * corners.size() / count];
        samples.push_back(centre + (corner - centre) * 0.8 - to_point({0, part.size.y / 2, 0}));
    }
    return samples;
}

}  // namespace

std::vector<ShadedFace> shade_bodies(const Scene& scene, const ShadowAssets& assets,
                                     const std::vector<Caster>& casters, const Sheet& sun) {
    std::vector<ShadedFace> faces;
    const auto shade = [&](int part, Byte face, const Lump& samples) {
        const Pose& pose = scene.nodes[scene.parts[part].node].world;
        ShadowPatch patch;
        int seen = 0;
        int shaded = 0;
        for (const Point sample : samples) {
            const Exposure exposure = exposure_of(to_world(pose, sample), part, casters, sun);
            seen += exposure.buried ? 0 : 1;
            if (exposure.shaded_by == nullptr) continue;
            ++shaded;
            patch.casters.add(exposure.shaded_by->part);
        }
        if (seen > 0 && shaded > least_share * seen)
            faces.push_back({part, face, static_cast<Byte>(full_shade * shaded / seen), {}, {patch}});
    };
    for (const int part : scene.used_parts) {
        const Part& own = scene.parts[part];
        if (!receives_shadows(scene, part)) continue;
        const Point to_sun = to_world({{}, -scene.nodes[own.node].world.rot}, sun.normal);
        if (const auto model = assets.models.find(own.model); model != assets.models.end()) {
            shade(part, rest_of_part, model_samples(own, model->second));
        } else if (own.shape == Shape::sphere) {
            shade(part, rest_of_part, round_samples(own, rest_of_part, to_sun));
        } else if (own.shape == Shape::cylinder) {
            for (const Byte face : {Byte{top_face}, Byte{bottom_face}, rest_of_part})
                shade(part, face, round_samples(own, face, to_sun));
        }
    }
    return faces;
}

}  // namespace ws
