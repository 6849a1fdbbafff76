#pragma once
// What a scene is made of. A node is a place in the tree; a node with a size also has a part.

#include "core/package/assets.hpp"
#include "core/world/id.hpp"
#include "core/world/solid.hpp"

namespace ws {

enum class PartKind : Byte { part, spawn, trigger, barrier, water, ladder };
enum class Shape : Byte { block, wedge, cylinder, sphere };
enum class Material : Byte { plastic, wood, brick, metal, grass, stone, sand, ice, neon };
inline constexpr int material_count = 9;

/// What a node was given as its `shadow`.
enum class Casting : Byte { inherited, off, on };

/// A place in one of a scene's arrays.
using Slot = std::uint16_t;
inline constexpr Slot no_slot = 0xffff;

/// One bit for each player slot.
using PlayerSet = std::uint16_t;

/// The texts that a node keeps in its scene's store.
enum class NodeText : Byte { name, tags, data, label, prompt, count };

struct Node {
    std::uint32_t generation = 0;  ///< 0 while the slot is free.
    Slot parent = no_slot;
    Slot first_child = no_slot;
    Slot next_sibling = no_slot;
    Slot part = no_slot;
    std::array<std::uint16_t, static_cast<int>(NodeText::count)>
        texts{};  ///< Offsets in the store; 0 for none.
    PlayerSet hidden_from = 0;
    bool visible = true;
    Casting shadow = Casting::inherited;

    Pose local;  ///< Relative to the parent.
    Pose world;
    Pose before;  ///< `world` at the end of the tick before: frames are drawn between the two.

    // Steady motion is a function of the tick (see `travel_in_tick`), so it never drifts and costs no
    // traffic.
    Vec3 velocity;
    Angle spin = 0;  ///< Per second.
};

/// The animation that a part's model plays, as a function of the tick.
struct Playing {
    static constexpr Byte nothing = 0xff;

    Byte animation = nothing;
    bool loop = false;          ///< Else it holds its end.
    std::int16_t speed = unit;  ///< In thousandths. Below zero it runs back from its end.
    Tick start = 0;
};

/// A script's displacement of one sub-object, on top of any animation's.
struct Posing {
    Slot part = no_slot;
    Byte sub_object = 0;
    Displacement now;
    Displacement before;  ///< At the end of the tick before.
};

/// A cylinder's axis is vertical. Cylinders and spheres are stretched to fill `size`.
struct Part {
    Slot node = no_slot;  ///< `no_slot` while the slot is free.
    PartKind kind = PartKind::part;
    Shape shape = Shape::block;
    Material material = Material::plastic;
    Color color{163, 162, 165};
    bool colored = false;  ///< Whether `color` was given. If not, a model or a texture keeps its own colours.
    bool collides = true;
    std::int16_t transparency = 0;  ///< In thousandths.
    EntryId texture = EntryId::none;
    EntryId model = EntryId::none;  ///< Drawn in place of the shape, at its real size, on the part's bottom.
    Vec3 size;
    Vec3 conveyor;
    Playing playing;

    Solid solid;  ///< Its own box or wedge, in the world.
    Box bounds;   ///< Around `solid` and the model's collision shapes.
};

}  // namespace ws
