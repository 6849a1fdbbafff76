#include "core/view/shading.hpp"

#include "core/world/casting.hpp"

namespace ws {

static_assert(rest_of_part == face_count);

Placing placing_of(const Scene& scene, int part) {
    const Part& own = scene.parts[part];
    const Node& node = scene.nodes[own.node];
    return {node.generation,
            node.world,
            own.size,
            static_cast<std::uint16_t>(own.model),
            static_cast<Byte>(own.shape),
            own.playing.animation};
}

bool casts_shadow(const Scene& scene, int part, int viewer) {
    const Part& own = scene.parts[part];
    return is_drawn(own) && opacity_of(own) == Opacity::full && own.kind != PartKind::water &&
           own.kind != PartKind::ladder && is_shown(scene, own.node, viewer) && wants_shadow(scene, own.node);
}

Shading::Shading(const Scene& scene, const SceneAssets& assets, int viewer) : baked_(assets.light().parts) {
    if (baked_.empty() || assets.light().sun != scene.settings.sun) return;
    for (const int part : scene.used_parts) {
        const Part& own = scene.parts[part];
        const Node& node = scene.nodes[own.node];
        if (placing_of(scene, part) != baked_[part].placing || node.before != node.world) continue;
        unchanged_.add(part);
        const Texture* texture = assets.texture(own.texture);
        if (casts_shadow(scene, part, viewer) && !scene.posed.has(part) &&
            (texture == nullptr || !texture->has_clear)) {
            casting_[part / 8] |= static_cast<Byte>(1U << part % 8);
        }
    }
}

FaceShade Shading::shade_of(int part, int face) {
    if (!unchanged_.has(part)) return {};
    for (ByteReader faces(baked_[part].faces); !faces.rest().empty();) {
        const BakedFace baked = read_face(faces);
        if (baked.face != face) continue;
        FaceShade shade;
        ByteReader patches(baked.patches);
        for (int patch = 0; !patches.rest().empty(); ++patch)
            shade.dark.set(patch, all_cast(patches.bytes(patches.u8())));
        if (shade.dark.has(0)) shade.depth = scale(whole, baked.shade, full_shade);
        // Drawn whole, it would have taken two triangles, or one.
        if (baked.triangles > 0 && !shade.dark.empty() && afford(std::max(baked.triangles - 2, 1)))
            shade.pieces = baked.pieces;
        return shade;
    }
    return {};
}

bool Shading::cut_back(int excess) {
    const bool again = excess > 0 && spent_ > 0;
    allowance_ = again && !was_cut_ ? std::max(spent_ - excess, 0) : 0;
    spent_ = 0;
    was_cut_ = true;
    return again;
}

bool Shading::all_cast(Bytes casters) const {
    return std::equal(casters.begin(), casters.end(), casting_.begin(),
                      [](Byte needed, Byte casting) { return (needed & casting) == needed; });
}

/// Nothing is afforded after the first refusal, so the faces that go without are the farthest.
bool Shading::afford(int triangles) {
    if (spent_ + triangles > allowance_) {
        allowance_ = 0;
        return false;
    }
    spent_ += triangles;
    return true;
}

}  // namespace ws
