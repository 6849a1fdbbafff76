#pragma once
// One player's camera. It is part of the simulation, since "up" on the stick means away from it.

#include "core/input/controls.hpp"
#include "core/view/viewpoint.hpp"
#include "core/world/world.hpp"

namespace ws {

enum class CameraMode : Byte { third, first, fixed };

/// What the camera follows: a player, a node in the viewer's scene, a point, or by default the viewer.
struct Subject {
    enum class Kind : Byte { own, player, node, point };
    Kind kind = Kind::own;
    PlayerId player;
    NodeId node;
    Vec3 point;
};

struct Camera {
    static constexpr Angle steepest = 89 * degree;
    static constexpr Length furthest = 200 * unit;

    // What scripts and the player choose.
    CameraMode mode = CameraMode::third;
    Subject subject;
    bool locked = false;
    Angle yaw = 0;
    Angle pitch = -20 * degree;
    Length distance = 6500;
    bool has_station = false;
    Vec3 station;  ///< Where the fixed camera stands, in place of the scene's spot.
    Length shake = 0;
    Tick shake_ticks = 0;

    // What follows from that.
    Viewpoint view;
    Viewpoint before;  ///< `view` a tick earlier.
    bool cuts = true;  ///< Whether the next view is a fresh start, with no easing from this one.
    Vec3 target;       ///< Where the subject is.
    Vec3 pivot;        ///< What it looks at. Its height trails the subject's, so a jump does not jolt it.
    Vec3 pivot_before;
    Length boom = 0;  ///< `distance`, or less where a wall is in the way.
    SceneId scene;
    std::uint32_t turns = 0;
    Tick sideways_ticks = 0;
    Angle carried = 0;  ///< The turn of what the viewer stands on, when it was last seen.
    NodeId carrier;
    Buttons buttons_before = 0;
};

/// Starts a tick: applies the look stick and the camera's buttons.
void steer(Camera& camera, const Controls& controls);

void set_mode(Camera& camera, CameraMode mode);

/// Catches up with a change of scene, or with the server turning the player.
void obey_server(Camera& camera, const Player& viewer);

/// Ends a tick: moves after the subject, staying out of every wall.
void follow(Camera& camera, const World& world, const Player& viewer);

/// The view for a frame that lies `share` of the way through the last tick.
Viewpoint view_between(const Camera& camera, const Scene& scene, int viewer, Fraction share);

/// False when the camera is in, or all but in, the viewer's head.
bool shows_own_avatar(const Camera& camera, const Player& viewer);

}  // namespace ws
