#pragma once
// A scene's parts as one player sees them in one frame.

#include "core/package/scene_assets.hpp"
#include "core/view/light.hpp"
#include "core/view/shapes.hpp"
#include "core/view/survey.hpp"

namespace ws {

/// The slot of a viewer from whom nothing is hidden in particular.
inline constexpr int nobody = limits::players;

struct Scenery {
    const Scene& scene;
    const Survey& survey;
    const SceneAssets& assets;
    int viewer = nobody;
    Tick now = 0;
    Fraction between_ticks = whole;
    Vec3 to_sun = normalised(toward_sun(scene.settings.sun));
};

bool is_seen(const Scenery& scenery, int part);

/// The part's own box, where it is in this frame.
TurnedBox box_of(const Scenery& scenery, int part);

/// The box around what is drawn for it, which for a model is not its own.
TurnedBox outline_of(const Scenery& scenery, int part);

/// Even, which leaves the layer above each part to the shadows that fall on it.
Byte layer_of(const Scenery& scenery, int part);

Color tint_of(const Part& part);

/// Whether the faces that it covers may be left out once it is drawn.
bool hides_what_it_covers(const Scenery& scenery, int part, Vec3 eye);

/// Leaves out the faces that the parts in `covers` hide.
void add_part(const Scenery& scenery, int part, const PartSet& covers, const Frustum& frustum,
              Shading& shading, MeshWriter& writer);

}  // namespace ws
