#pragma once
// All that a world can be made of: the core, a datapack and some mods, laid over each other.

#include "pack/experience.hpp"
#include "studio/blocks/block_types.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {

/// An item, a theme or a template.
struct Named {
    std::string id;
    std::string title;
};

struct ItemType : Named {
    Color color;
    const Texture* icon = nullptr;
};

struct ActorType : Named {
    std::vector<Property> properties;  ///< Keys of an entity's state.
    ydoc::Object state;                ///< Of one that has just been placed.
};

struct Content {
    Resources resources;
    BlockTypes blocks;
    std::vector<ItemType> items;
    std::vector<ActorType> actors;
    std::vector<Named> themes;
    std::vector<Named> templates;

    // The hub's looks.
    const Texture* banner = nullptr;
    std::optional<Color> shelf;

    const ItemType* item(std::string_view id) const;
    const ActorType* actor(std::string_view id) const;

    /// How an entity shows: the fields of its node as a scene file has them, but for `pos` and `rot`. An
    /// entity that is only a place has no `size`.
    ydoc::Object node_of(const Entity& entity) const;

    /// The fields of its scene, from its theme, its gravity and its settings.
    ydoc::Object scene_of(const Room& room) const;
};

}  // namespace ws::worlds
