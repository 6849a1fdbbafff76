#pragma once
// A room as one of the engine's scenes, so that it is drawn and walked on as it will be in play.

#include "core/world/scene.hpp"
#include "studio/build/site.hpp"

namespace ws::worlds {

/// With the room's sky and gravity, and nothing in it.
std::unique_ptr<Scene> empty_scene(const Site& site);

/// Its models and textures are the package's, which may be null. Null if the scene is full.
const Part* add_part(Scene& scene, const Placed& placed, const Package* package);

/// Only as it collides.
void add_part(Scene& scene, const Piece& piece);

}  // namespace ws::worlds
