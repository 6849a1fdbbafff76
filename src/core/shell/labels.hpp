#pragma once

#include "core/input/controls.hpp"
#include "core/view/draw_list.hpp"
#include "core/world/world.hpp"

namespace ws {

/// The words that belong to things in a picture: nodes' labels, other players' names, and the viewer's
/// prompt.
void draw_labels(UiList& ui, const DrawList& picture, const World& world, const Player& viewer,
                 Fraction between_ticks, bool with_prompt, ButtonStyle style);

}  // namespace ws
