#pragma once
// The upper screen: a draw list and a UI list, both through the 3D hardware.
//
// Depth is the clip coordinate w, of 24 bits. The UI lies nearer than the near plane, each command a step
// before the last, then comes the scene, and the sky is behind it all.

#include "core/view/draw_list.hpp"
#include "ports/ds/texture_memory.hpp"

namespace ws::ds {

void start_picture();

/// What the hardware kept of a picture. It has room for 2,048 polygons and 6,144 vertices.
struct PictureUse {
    int polygons = 0;
    int vertices = 0;
};

/// It shows after the next vertical blank, in which `textures` has to be uploaded. `list` may be null.
PictureUse draw_picture(const DrawList* list, const UiList& ui, TextureMemory& textures);

}  // namespace ws::ds
