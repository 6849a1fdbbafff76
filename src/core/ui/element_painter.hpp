#pragma once

#include "core/package/scene_assets.hpp"
#include "core/ui/element_tree.hpp"

namespace ws {

/// Draws a tree that has been arranged: parents under their children, and siblings by `z`, then in order.
void draw_elements(UiList& list, const ElementTree& tree, Slot focus, const SceneAssets& assets,
                   ButtonStyle style);

}  // namespace ws
