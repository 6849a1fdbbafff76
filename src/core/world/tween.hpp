#pragma once

#include "core/world/node.hpp"

namespace ws {

enum class Ease : Byte { linear, in, out, in_out };
enum class TweenField : Byte { pos, rot, size, color, transparency };

/// One field of one node on its way from one value to another, as a function of the tick. The fields that a
/// script tweens together share an `id`.
struct Tween {
    std::uint32_t id = 0;
    Slot node = no_slot;
    TweenField field = TweenField::pos;
    Ease ease = Ease::linear;
    bool loop = false;
    bool reverse = false;  ///< There and back, `ticks` each way.
    Tick start = 0;
    Tick ticks = 1;
    Vec3 from;  ///< One number is in x; a colour is in all three.
    Vec3 to;
};

Vec3 value_at(const Tween& tween, Tick now);
bool is_over(const Tween& tween, Tick now);

}  // namespace ws
