#pragma once
// What a model has besides its looks: a tree of sub-objects, their collision shapes and their animations.
//
// Everything is stored at rest, in the model's frame, and an animation holds displacements from rest. So a
// model that nothing moves costs no arithmetic, and a sub-object needs nothing but a pivot.

#include "core/package/displacement.hpp"
#include "core/package/package.hpp"

namespace ws {

/// In place of a sub-object's number: the model itself, which never moves in its own frame.
inline constexpr Byte whole_model = 0xff;

struct SubObject {
    std::string_view name;
    Vec3 pivot;
    Byte parent = whole_model;  ///< Comes before it.
    bool collides = false;      ///< Whether a collision shape moves with it.
};

/// A box or a wedge, in its model's frame.
struct CollisionShape {
    Pose pose;  ///< Of its centre; at rest, the turn is a multiple of 45 degrees.
    Vec3 size;
    bool wedge = false;  ///< Highest at its own -Z end.
    Byte sub_object = whole_model;
};

struct Animation {
    std::string_view name;
    Bytes tracks;  ///< As stored, and validated.
    Tick length = 1;
};

struct Rig {
    std::span<const SubObject> sub_objects;
    std::span<const CollisionShape> shapes;
    std::span<const Animation> animations;
};

/// Where an animation has a sub-object at `time`, in ticks scaled by `whole`.
Displacement displacement_at(const Animation& animation, int sub_object, int time);

/// The memory that `read_rig` is charged, which is the same on every platform.
int rig_price(Bytes blob);

/// Validates a rig, which then points into `blob`. The arena has room for `rig_price`.
[[nodiscard]] bool read_rig(Bytes blob, Arena& arena, Rig& rig);

/// What a server knows of a package's models, by the model's entry: their `shapes` entries, whose animations
/// have only the tracks that move collision shapes. Null for a model without one.
using ShapeLibrary = std::span<const Rig* const>;

/// The most that `load_shape_library` takes from its arena.
inline constexpr std::size_t shape_library_bytes = limits::entries * sizeof(void*) + limits::rig_bytes;

[[nodiscard]] bool load_shape_library(const Package& package, Arena& arena, ShapeLibrary& library,
                                      Reporter& reporter);

}  // namespace ws
