#pragma once
// A studio whose scene's shadows are baked, packed and loaded again.

#include "core/package/opened.hpp"
#include "pack/bake.hpp"
#include "studio.hpp"

namespace ws::test {

struct BakedStudio : Studio {
    Slot add_plain(const PartPlan& plan) { return add(plan, white); }

    void bake(const ShadowAssets& shadow_assets = {}) {
        std::vector entries{text_entry(EntryKind::scene, "main")};
        if (auto light = bake_light(scene, shadow_assets); !light.empty())
            entries.push_back({EntryKind::light, "main", std::move(light)});
        package = std::make_unique<Opened>(entries);
        ASSERT_TRUE(package->load()) << package->problems.text();
        assets = package->assets;
    }

    /// Seen from just above it.
    std::uint32_t pixel_at(Vec3 point) {
        const Viewport kept = std::exchange(viewport, {33, 33});
        const std::uint32_t pixel = picture({point + Vec3{0, 300, 0}, 0, -quarter_turn}).centre();
        viewport = kept;
        return pixel;
    }

    /// Whether it is bluer than it would be with no baked light. That holds whichever texel is hit.
    bool is_shaded(Vec3 point) {
        const SceneAssets baked = std::exchange(assets, {});
        const std::uint32_t plain = pixel_at(point);
        assets = baked;
        const auto redness = [](std::uint32_t pixel) { return 1.0 * (pixel >> 16 & 0xff) / (pixel & 0xff); };
        return redness(pixel_at(point)) < 0.85 * redness(plain);
    }

    std::unique_ptr<Opened> package;
};

}  // namespace ws::test
