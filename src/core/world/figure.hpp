#pragma once
// A character that scripts steer.
//
// In the tree it is a group at the top of its scene, whose pose is that of the soles. Its first child is its
// body: an unseen part that does not collide, by which touches, triggers, rays and prompts find it. Scripts
// never get hold of the body, so it lasts as long as the figure does.

#include "core/world/body.hpp"
#include "core/world/outfit.hpp"

namespace ws {

struct FigureErrand {
    enum class Kind : Byte { none, walk, follow };

    Kind kind = Kind::none;
    bool blocked = false;  ///< Whether the last stride got less than half way.
    Vec3 goal;
    PlayerId leader;
};

struct Figure {
    Slot node = no_slot;
    bool jumps = false;  ///< In its next step.
    Outfit outfit;
    Outfit own_outfit;  ///< What it was added in, which a script can put back.
    Character character;
    Pose home;  ///< Where a script last put it.
    FigureErrand errand;
};

}  // namespace ws
