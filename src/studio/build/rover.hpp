#pragma once
// A builder's own camera: it flies as `core:actors/freecam`, or walks as `core:actors/walkcam` with the
// engine's own movement.

#include "core/input/controls.hpp"
#include "core/view/viewpoint.hpp"
#include "core/world/character.hpp"
#include "studio/build/site.hpp"

namespace ws::worlds {

/// What is held during one tick.
struct Steering {
    Stick move;
    Stick look;
    bool rises = false;  ///< Or jumps.
    bool sinks = false;  ///< Or runs.
};

class Rover {
public:
    /// Flying, and looking down at where players start.
    void arrive(const Site& site);

    void tick(const Steering& steering, const Site& site);
    void look_by(Angle left, Angle up);

    /// Only while it flies.
    void glide(Length ahead);

    void toggle_walking();
    bool is_walking() const { return body_.has_value(); }
    Pose soles() const { return {now_.eye - Vec3{0, eye_height, 0}, now_.yaw}; }

    Viewpoint view(Fraction between_ticks) const;

private:
    void fly(const Steering& steering);
    void walk(const Steering& steering, const Site& site);
    void survey(const Site& site);

    Viewpoint now_;
    Viewpoint before_;
    Vec3 drift_;  ///< In a tick.
    std::optional<Character> body_;
    Tick ticks_ = 0;

    /// What is near the body. A whole room may be more than a scene holds.
    std::unique_ptr<Scene> near_;
    Cell surveyed_from_;
    std::uint64_t surveyed_revision_ = 0;
};

}  // namespace ws::worlds
