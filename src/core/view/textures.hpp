#pragma once
// The engine's own textures. All but the face are shades of one pale colour, for a tint to multiply.

#include "core/view/draw_list.hpp"
#include "core/world/node.hpp"

namespace ws {

/// A material's texture covers a square of this side in the world.
inline constexpr Length tile_side = 2 * unit;

TextureLevels texture_of(Material material);
/// The tint of a part that was given no colour.
Color natural_color(Material material);

TextureLevels water_texture();
/// Two rails and the rungs between them, with the gaps clear.
TextureLevels ladder_texture();
TextureLevels spawn_texture();
/// A disc on a clear ground.
TextureLevels shadow_texture();

/// The back, then the front.
TextureLevels coat_texture();
/// One lock from crown to nape, then a fringe on a clear ground.
TextureLevels hair_texture();
/// Eyes and a mouth on a clear ground, with the eyes open or shut.
const Texture& default_face(bool blinking);

}  // namespace ws
