#pragma once
// All that a world can be made of: the core, a datapack and some mods, laid over each other.

#include "pack/experience.hpp"
#include "studio/blocks/block_types.hpp"
#include "studio/mods/templates.hpp"

namespace ws::worlds {

/// An item, a theme or a template.
struct Named {
    std::string id;
    std::string title;
};

struct ItemType : Named {
    Color color;
    const Texture* icon = nullptr;
    std::string icon_id;
    bool is_tool = false;  ///< For building, and not for players to collect.
};

struct ActorType : Named {
    std::vector<Property> properties;  ///< Keys of an entity's state.
    ydoc::Object state;                ///< Of one that has just been placed.
    ydoc::Object node;                 ///< The fields that its state does not give.
    ydoc::List children;               ///< Nodes that each has under its own when it is played.
};

// The core's actors that the program knows by name.
inline constexpr std::string_view box_actor = "core:actors/box";
inline constexpr std::string_view point_actor = "core:actors/point";
inline constexpr std::string_view block_actor = "core:actors/block";
inline constexpr std::string_view items_actor = "core:actors/items";
inline constexpr std::string_view freecam_actor = "core:actors/freecam";
inline constexpr std::string_view walkcam_actor = "core:actors/walkcam";

struct Content {
    Resources resources;
    BlockTypes blocks;
    std::vector<ItemType> items;
    std::vector<ActorType> actors;
    std::vector<Named> themes;
    std::vector<Named> templates;  ///< The usual one first.

    // By ID.
    std::map<std::string, ydoc::Object, std::less<>> theme_fields;
    std::map<std::string, Template, std::less<>> plans;
    std::map<std::string, std::shared_ptr<const Texture>, std::less<>> textures;

    std::optional<Manifest> datapack;
    Resources files;  ///< By place: the datapack as a folder, with those of the mods laid over it.

    // The hub's looks.
    const Texture* banner = nullptr;
    std::optional<Color> shelf;

    const ItemType* item(std::string_view id) const;
    const ActorType* actor(std::string_view id) const;

    /// Of any PNG among the resources, by its ID. Null for none.
    const Texture* texture(std::string_view id) const;

    /// Whether a kind of block or actor has a Lua file of hooks.
    bool has_hooks(std::string_view id) const;

    /// How an entity shows: the fields of its node as a scene file has them, but for `pos` and `rot`. An
    /// entity that is only a place has no `size`. A `texture` with a colon in it is a resource's ID.
    ydoc::Object node_of(const Entity& entity) const;

    /// The fields of its scene, from its theme, its gravity and its settings.
    ydoc::Object scene_of(const Room& room) const;
};

/// The fields of the part that it is. Its `texture` is a resource's ID.
ydoc::Object part_of(const Piece& piece);

/// A property's text, as the value that an actor or a hook has for it.
ydoc::Value value_of(const Property& property, std::string_view text);

}  // namespace ws::worlds
