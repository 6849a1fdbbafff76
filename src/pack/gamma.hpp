#pragma once
// glTF's colours are amounts of light, and the engine's are sRGB, like a picture's. Both run from 0 to 1.

namespace ws {

/// Of the nearest of sRGB's 256 levels.
double to_linear(double srgb);

/// The nearest of the 256 levels, so that it undoes `to_linear` exactly.
double to_srgb(double linear);

}  // namespace ws
