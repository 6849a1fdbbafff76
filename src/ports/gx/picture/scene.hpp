#pragma once

#include "ports/gx/picture/texture_cache.hpp"

namespace ws::gx {

/// The list's items, in perspective and in fog, on a picture of that size.
void draw_items(const DrawList& list, Vec2 size, TextureCache& textures);

}  // namespace ws::gx
