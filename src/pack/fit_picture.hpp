#pragma once
// Making any picture fit for a texture.

#include "pack/png.hpp"

namespace ws {

/// Each new pixel is the mean of the area that it covers. Neither side grows.
Picture shrink(const Picture& picture, int width, int height);

/// Counts clear as one.
int count_colors(const Picture& picture);

/// Makes each pixel clear or opaque, with at most a texture's colours. One that fits already keeps its own.
void quantise(Picture& picture);

}  // namespace ws
