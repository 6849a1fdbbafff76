#include "studio/folders/scene_draft.hpp"

#include <cmath>

#include "studio/blocks/greedy.hpp"
#include "studio/blocks/merge.hpp"

namespace ws::worlds {
namespace {

using ydoc::Object;
using ydoc::Value;

constexpr std::string_view box_kind = "core:actors/box";
constexpr std::string_view point_kind = "core:actors/point";

Object blocks_group() {
    return {{"name", "blocks"}};
}

Value take(Object& fields, const std::string& name) {
    const auto taken = fields.extract(name);
    return taken ? taken.mapped() : Value();
}

Pose take_pose(Object& fields) {
    const double degrees = take(fields, "rot").number();
    return {lengths_of(take(fields, "pos")), static_cast<Angle>(std::fmod(degrees, 360) * degree)};
}

/// A file's angles are multiples of 45 degrees.
Object with_pose(Object fields, const Pose& pose) {
    take_pose(fields);
    if (pose.pos != Vec3{}) fields["pos"] = value_of(pose.pos);
    if (const int degrees = scale(pose.rot, 1, eighth_turn) * 45 % 360) fields["rot"] = degrees;
    return fields;
}

Object with_gravity(Object settings, double gravity) {
    if (gravity != Room{}.gravity) settings.try_emplace("gravity", gravity);
    return settings;
}

Object fields_of_blocks(const Piece& piece, std::string_view state) {
    Object fields = fields_of(piece);
    fields["data"] = Object{{"block", state}};
    return fields;
}

/// False, with the grid as it was, unless the node is exactly what some blocks of one piece would be merged
/// into.
bool take_as_blocks(const SceneNode& node, const BlockTypes& types, BlockGrid& grid) {
    const Value fields = node.fields;
    const std::string_view state = fields["data"]["block"].text();
    const std::vector<Piece> pieces = types.pieces_of(parse_state(state));
    if (pieces.size() != 1 || !node.children.empty()) return false;
    const Piece& piece = pieces[0];

    Vec3 size = lengths_of(fields["size"]);
    if (piece.turn % half_turn != 0) std::swap(size.x, size.z);
    const Box box = box_around(lengths_of(fields["pos"]), size);
    const CellBox cells = spanning(cell_at(box.min), cell_at(box.max - all_axes(1)));
    for (int axis = 0; axis < 3; ++axis)
        if (cells.size()[axis] > 1 && !joins_along(piece, axis)) return false;
    const CellBox bounds = Room{.size = largest_room}.bounds();
    if (fields_of_blocks(stretched_over(piece, cells), state) != node.fields ||
        !all_fit(cells, [&](Cell cell) { return bounds.contains(cell) && grid.get(cell) == air; }))
        return false;
    cells.for_each([&](Cell cell) { grid.set(cell, state); });
    return true;
}

void add_nodes(std::vector<SceneNode>& nodes, const std::string& parent, SceneDraft& draft) {
    double order = 0;
    for (SceneNode& node : nodes) {
        const std::string id = random_id();
        const Pose pose = take_pose(node.fields);
        draft.nodes[id] = {parent, order++, with_pose(std::move(node.fields), pose)};
        add_nodes(node.children, id, draft);
    }
}

std::vector<SceneNode> nodes_under(const std::string& parent, SceneDraft::Families& families) {
    std::vector<SceneNode> nodes;
    for (const auto* node : families[parent])
        nodes.push_back({node->second.fields, nodes_under(node->first, families)});
    return nodes;
}

SceneNode tree_without_blocks(const SceneDraft& draft) {
    SceneDraft::Families families = draft.families();
    return {draft.settings, nodes_under("", families)};
}

void revise_entities(ydoc::Document& world, const std::string& room, const SceneDraft& before,
                     const SceneDraft& after) {
    for (const auto& [id, node] : before.nodes)
        if (!after.nodes.contains(id)) erase_entity(world, id);
    for (const auto& [id, node] : after.nodes) {
        if (const auto old = before.nodes.find(id); old != before.nodes.end() && old->second == node)
            continue;
        Entity entity{id, std::string(node.fields.contains("size") ? box_kind : point_kind), room,
                      node.parent, node.order};
        entity.state = node.fields;
        entity.pose = take_pose(entity.state);
        write_entity(world, entity);
    }
}

}  // namespace

SceneDraft::Families SceneDraft::families() const {
    Families found;
    for (const auto& node : nodes)
        found[nodes.contains(node.second.parent) ? node.second.parent : ""].push_back(&node);
    for (auto& [parent, children] : found)
        std::stable_sort(children.begin(), children.end(),
                         [](const auto* a, const auto* b) { return a->second.order < b->second.order; });
    return found;
}

SceneDraft draft_of(SceneNode scene, const BlockTypes& types) {
    const double gravity = take(scene.fields, "gravity").number(Room{}.gravity);
    SceneDraft draft{with_gravity(std::move(scene.fields), gravity)};
    std::vector<SceneNode> others;
    for (SceneNode& group : scene.children) {
        const auto is_blocks = [&](const SceneNode& node) {
            return take_as_blocks(node, types, draft.blocks);
        };
        const bool had_blocks =
            group.fields == blocks_group() && std::erase_if(group.children, is_blocks) > 0;
        if (!had_blocks || !group.children.empty()) others.push_back(std::move(group));
    }
    add_nodes(others, "", draft);
    return draft;
}

SceneNode tree_of(const SceneDraft& draft, const BlockTypes& types) {
    SceneNode scene = tree_without_blocks(draft);
    SceneNode group{blocks_group()};
    for (const MergedPart& part : merge_blocks(draft.blocks, types))
        group.children.push_back({fields_of_blocks(part.piece, to_text(part.state))});
    if (!group.children.empty()) scene.children.push_back(std::move(group));
    return scene;
}

bool is_node(const Entity& entity) {
    return entity.kind == box_kind || entity.kind == point_kind;
}

SceneDraft draft_of(ydoc::Document& world, const Room& room, const BlockGrid& blocks) {
    SceneDraft draft{with_gravity(room.settings, room.gravity), {}, blocks};
    for (Entity& entity : read_entities(world, room.id)) {
        if (entity.kind == box_kind) entity.state.try_emplace("size", value_of(all_axes(unit)));
        if (is_node(entity))
            draft.nodes[entity.id] = {entity.parent, entity.order,
                                      with_pose(std::move(entity.state), entity.pose)};
    }
    return draft;
}

void revise_room(ydoc::Document& world, Room room, const SceneDraft& before, const SceneDraft& after) {
    room.settings = after.settings;
    room.gravity = take(room.settings, "gravity").number(Room{}.gravity);
    write_room(world, room);
    revise_entities(world, room.id, before, after);
    const ydoc::Map blocks = world.map(blocks_root(room.id));
    for (const Cell cell : differences(before.blocks, after.blocks)) {
        const std::string_view state = after.blocks.get(cell);
        state == air ? blocks.erase(key_of(cell)) : blocks.set(key_of(cell), state);
    }
}

bool are_alike(const SceneDraft& a, const SceneDraft& b) {
    if (a.blocks != b.blocks) return false;
    return (a.settings == b.settings && a.nodes == b.nodes) ||
           scene_text(tree_without_blocks(a)) == scene_text(tree_without_blocks(b));
}

std::vector<Cell> differences(const BlockGrid& a, const BlockGrid& b) {
    std::vector<Cell> cells;
    a.for_each([&](Cell cell, std::string_view state) {
        if (b.get(cell) != state) cells.push_back(cell);
    });
    b.for_each([&](Cell cell, std::string_view /*state*/) {
        if (a.get(cell) == air) cells.push_back(cell);
    });
    return cells;
}

}  // namespace ws::worlds
