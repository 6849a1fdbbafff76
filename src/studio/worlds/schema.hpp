#pragma once
// Where a world keeps what in its document: docs/worlds.md has the table.

#include "formats/world_info/info.hpp"
#include "studio/blocks/cell.hpp"

namespace ws::worlds {

inline constexpr Cell largest_room{256, 64, 256};

struct Room {
    std::string id;
    std::string name;   ///< Of its scene.
    std::string theme;  ///< A resource's ID, or empty.
    double gravity = 27;
    Cell size{128, 32, 128};
    ydoc::Object settings;  ///< Other fields of a scene, as a scene file has them. They win over the theme's.

    /// Centred on x and z, with a quarter of its height below zero.
    CellBox bounds() const;
};

struct Entity {
    std::string id;
    std::string kind;
    std::string room;
    std::string parent;  ///< An entity in the same room, or empty. Read, it is never part of a cycle.
    double order = 0;    ///< Among those with its parent; equals go by ID.
    Pose pose;           ///< Relative to the parent. Its `pos` is the middle of what has a size.
    ydoc::Object state;
    ydoc::Object animation;
    std::map<std::string, int, std::less<>> inventory;  ///< How many of each item.
    friend bool operator==(const Entity&, const Entity&) = default;
};

/// By name.
std::vector<Room> read_rooms(ydoc::Document& world);
std::optional<Room> read_room(ydoc::Document& world, std::string_view id);
void write_room(ydoc::Document& world, const Room& room);

/// With its blocks and entities.
void erase_room(ydoc::Document& world, std::string_view id);

/// Those of one room. Each comes before those under it, and brothers come in their order.
std::vector<Entity> read_entities(ydoc::Document& world, std::string_view room);
void write_entity(ydoc::Document& world, const Entity& entity);
void erase_entity(ydoc::Document& world, std::string_view id);

/// The entity that stands for a peer, or empty.
std::string read_player(ydoc::Document& world, std::string_view peer);
void write_player(ydoc::Document& world, std::string_view peer, std::string_view entity);

/// The name of the root map from "x,y,z" to a block state. Air has no key.
std::string blocks_root(std::string_view room);
std::string key_of(Cell cell);
std::optional<Cell> cell_of_key(std::string_view key);

ydoc::Value value_of(Vec3 lengths);

/// From three numbers of units, each within the world's reach.
Vec3 lengths_of(const ydoc::Value& value, Vec3 otherwise = {});

}  // namespace ws::worlds
