#pragma once
// The builders who are in a world at once. Each says where it is, and what it has selected, in its awareness.

#include "core/shell/game.hpp"
#include "studio/build/selection.hpp"

namespace ws::worlds {

struct Builder {
    std::string name;
    Outfit outfit;
    std::string room;
    std::string kind;  ///< Of its camera.
    Pose soles;
    Selection selection;
};

class Company {
public:
    /// The most that are shown.
    static constexpr std::size_t most_others = 15;

    /// Tells the others of this builder if that is due, and eases their avatars after what they have told.
    void tick(ydoc::Awareness& awareness, const Builder& own);

    struct Other : Builder {
        Pose before;  ///< `soles` a tick earlier.
    };
    const std::map<ydoc::ClientId, Other>& others() const { return others_; }

private:
    std::map<ydoc::ClientId, Other> others_;
    ydoc::Value told_;
    Tick ticks_ = 0;
};

}  // namespace ws::worlds
