#include "core/view/draw_list.hpp"

#include "core/view/frustum.hpp"
#include "core/view/light.hpp"

namespace ws {

Color sky_at_row(const DrawList& list, int row, int height) {
    // Rows are measured in sixteenths, and the sine of a row's elevation is how high its ray rises.
    const int above_centre = 8 * (height - 2 * row - 1);
    const int ahead = focal_length(16 * height);
    const Angle pitch = list.viewpoint.pitch;
    const Wide rise = Wide{ahead} * sine(pitch) + Wide{above_centre} * cosine(pitch);
    if (rise <= 0) return list.fog.color;

    // The colour comes in fast, because a camera that follows a player sees only the lowest of the sky.
    const Wide low =
        whole - std::min<Wide>(rise / length({ahead, above_centre, 0}) >> (sine_bits - 16), whole);
    const Wide squared = low * low / whole;
    return blend(list.sky, list.fog.color,
                 static_cast<Fraction>(squared * squared / whole * squared / whole));
}

}  // namespace ws
