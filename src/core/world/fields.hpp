#pragma once
// The fields of a node and of a scene, each described once. Loading a scene file, Lua's properties, the state
// hash and the reference page all walk these tables.

#include "core/world/scene.hpp"

namespace ws {

/// What a field holds, which settles how it is written in Lua and what range it has.
enum class FieldType : Byte {
    flag,
    choice,
    angle,
    spin,
    length,
    distance,  ///< A length above zero.
    gravity,
    share,  ///< From 0 to 1, in thousandths.
    color,
    position,
    size,
    velocity,
    direction,
    bounds,
    name,
    text,
    tags,
    data,
    texture,
    model,
    song,
    script,
    animation,  ///< Its number in the part's rig, and when it is read its name too.
};

/// A value of any field. One number is in `first.x`; a colour's three are in `first`.
struct FieldValue {
    bool present = true;  ///< False is nil: reading, no value; writing, the default.
    Vec3 first;
    Vec3 second;
    Bytes bytes;
};

/// Whether a write was possible.
enum class Room : Byte { enough, no_parts, no_text };

struct Field {
    const char* name;
    FieldType type;
    bool of_part;  ///< Whether only a node with a size has it.
    FieldValue (*get)(const Scene& scene, Slot node);
    Room (*set)(Scene& scene, Slot node, const FieldValue& value);
    const char* help;
    std::span<const std::string_view> choices;
    bool inherited = false;  ///< Whether it is read from the nodes above while this one was given none.
};

/// In an order that is safe to write them in: `size` comes before the fields of a part.
std::span<const Field> node_fields();

/// Their accessors ignore the node.
std::span<const Field> scene_fields();

}  // namespace ws
