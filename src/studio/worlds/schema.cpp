#include "studio/worlds/schema.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "core/base/limits.hpp"
#include "formats/world_info/tolerant.hpp"

namespace ws::worlds {
namespace {

using ydoc::Map;
using ydoc::Object;
using ydoc::Value;

Map map_in(const Map& parent, std::string_view key) {
    const Map found = parent.child(key).as_map();
    return found ? found : parent.set_map(key);
}

Entity entity_of(std::string_view id, const Map& map) {
    constexpr double far = 1e15;
    Entity entity{std::string(id), text_at(map, "kind"), text_at(map, "room"), text_at(map, "parent"),
                  within(map.get("order"), -far, far, 0)};
    entity.pose = {lengths_of(map.get("position")),
                   static_cast<Angle>(std::lround(within(map.get("turn"), -360, 360, 0) * degree))};
    entity.state = object_at(map, "state");
    entity.animation = object_at(map, "animation");
    for (const auto& [item, value] : object_at(map, "inventory")) {
        if (const int count = whole_within(value, 0, 1'000'000, 0)) entity.inventory[item] = count;
    }
    return entity;
}

using EntitiesById = std::map<std::string, Entity, std::less<>>;

/// Two peers may each put their entity under the other's. Of such a ring the lowest ID goes to the top, as
/// does an entity whose parent is gone.
void mend_parents(EntitiesById& entities) {
    std::map<const Entity*, const Entity*> reached_from;
    for (auto& [id, first] : entities) {
        Entity* entity = &first;
        while (entity != nullptr && reached_from.emplace(entity, &first).second) {
            const auto parent = entities.find(entity->parent);
            if (parent == entities.end()) entity->parent.clear();
            entity = entity->parent.empty() ? nullptr : &parent->second;
        }
        if (entity == nullptr || reached_from[entity] != &first) continue;
        Entity* lowest = entity;
        for (Entity* next = &entities.at(entity->parent); next != entity; next = &entities.at(next->parent))
            if (next->id < lowest->id) lowest = next;
        lowest->parent.clear();
    }
}

std::vector<Entity> in_tree_order(EntitiesById& entities) {
    std::map<std::string, std::vector<Entity*>> children;
    for (auto& [id, entity] : entities) children[entity.parent].push_back(&entity);
    std::vector<Entity> ordered;
    std::vector<Entity*> waiting;
    const auto add_children = [&](const std::string& parent) {
        std::vector<Entity*>& brothers = children[parent];
        std::stable_sort(brothers.begin(), brothers.end(),
                         [](const Entity* a, const Entity* b) { return a->order < b->order; });
        waiting.insert(waiting.end(), brothers.rbegin(), brothers.rend());
    };
    for (add_children(""); !waiting.empty(); add_children(ordered.back().id)) {
        ordered.push_back(std::move(*waiting.back()));
        waiting.pop_back();
    }
    return ordered;
}

}  // namespace

CellBox Room::bounds() const {
    const Cell low{-size.x / 2, -size.y / 4, -size.z / 2};
    return {low, low + size - Cell{1, 1, 1}};
}

std::optional<Room> read_room(ydoc::Document& world, std::string_view id) {
    const Map map = world.map("rooms").child(id).as_map();
    if (!map) return {};
    Room room{std::string(id), text_at(map, "name"), text_at(map, "theme")};
    room.gravity = within(map.get("gravity"), 0, 1000, room.gravity);
    const Value size = map.get("size");
    room.size = {whole_within(size[std::size_t{0}], 4, largest_room.x, room.size.x),
                 whole_within(size[1], 4, largest_room.y, room.size.y),
                 whole_within(size[2], 4, largest_room.z, room.size.z)};
    room.settings = object_at(map, "settings");
    return room;
}

std::vector<Room> read_rooms(ydoc::Document& world) {
    std::vector<Room> rooms;
    for (const std::string_view id : world.map("rooms").keys()) {
        if (auto room = read_room(world, id)) rooms.push_back(std::move(*room));
    }
    std::stable_sort(rooms.begin(), rooms.end(),
                     [](const Room& a, const Room& b) { return a.name < b.name; });
    return rooms;
}

void write_room(ydoc::Document& world, const Room& room) {
    world.transact([&] {
        const Map map = map_in(world.map("rooms"), room.id);
        put(map, "name", room.name);
        put(map, "theme", room.theme);
        put(map, "gravity", room.gravity);
        put(map, "size", ydoc::List{room.size.x, room.size.y, room.size.z});
        put_all(map_in(map, "settings"), room.settings);
    });
}

void erase_room(ydoc::Document& world, std::string_view id) {
    world.transact([&] {
        for (const Entity& entity : read_entities(world, id)) erase_entity(world, entity.id);
        put_all(world.map(blocks_root(id)), {});
        world.map("rooms").erase(id);
    });
}

std::vector<Entity> read_entities(ydoc::Document& world, std::string_view room) {
    const Map all = world.map("entities");
    EntitiesById entities;
    for (const std::string_view id : all.keys()) {
        const Map map = all.child(id).as_map();
        if (map && !id.empty() && map.get("room").text() == room) entities.emplace(id, entity_of(id, map));
    }
    mend_parents(entities);
    return in_tree_order(entities);
}

void write_entity(ydoc::Document& world, const Entity& entity) {
    world.transact([&] {
        const Map map = map_in(world.map("entities"), entity.id);
        put(map, "kind", entity.kind);
        put(map, "room", entity.room);
        put(map, "parent", entity.parent);
        put(map, "order", entity.order);
        put(map, "position", value_of(entity.pose.pos));
        put(map, "turn", static_cast<double>(entity.pose.rot) / degree);
        put_all(map_in(map, "state"), entity.state);
        put_all(map_in(map, "animation"), entity.animation);
        put_all(map_in(map, "inventory"), {entity.inventory.begin(), entity.inventory.end()});
    });
}

void erase_entity(ydoc::Document& world, std::string_view id) {
    world.map("entities").erase(id);
}

std::string read_player(ydoc::Document& world, std::string_view peer) {
    return text_at(world.map("players"), peer);
}

void write_player(ydoc::Document& world, std::string_view peer, std::string_view entity) {
    put(world.map("players"), peer, entity);
}

std::string blocks_root(std::string_view room) {
    return "blocks/" + std::string(room);
}

std::string key_of(Cell cell) {
    return fmt::format("{},{},{}", cell.x, cell.y, cell.z);
}

/// Only the one spelling that `key_of` gives, so that no cell has two keys.
std::optional<Cell> cell_of_key(std::string_view key) {
    std::array<int, 3> numbers{};
    const char* next = key.data();
    const char* const end = next + key.size();
    for (int& number : numbers) {
        if (&number != numbers.data()) {
            if (next == end || *next != ',') return {};
            ++next;
        }
        const auto [after, error] = std::from_chars(next, end, number);
        if (error != std::errc{}) return {};
        const bool is_padded = next[*next == '-' ? 1 : 0] == '0' && after - next > 1;
        if (is_padded) return {};
        next = after;
    }
    if (next != end) return {};
    return Cell{numbers[0], numbers[1], numbers[2]};
}

Value value_of(Vec3 lengths) {
    return ydoc::List{1.0 * lengths.x / unit, 1.0 * lengths.y / unit, 1.0 * lengths.z / unit};
}

Vec3 lengths_of(const Value& value, Vec3 otherwise) {
    constexpr double reach = 1.0 * limits::reach / unit;
    const auto length = [&](std::size_t axis, Length usual) {
        return static_cast<Length>(
            std::lround(within(value[axis], -reach, reach, 1.0 * usual / unit) * unit));
    };
    return {length(0, otherwise.x), length(1, otherwise.y), length(2, otherwise.z)};
}

}  // namespace ws::worlds
