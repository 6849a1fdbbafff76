#include "studio/build/selection.hpp"

#include "studio/build/properties.hpp"

namespace ws::worlds {
namespace {

using Blocks = std::map<Cell, std::string>;

/// Takes up the selected blocks, and puts these down in their stead.
bool replace_blocks(Site& site, const Selection& selection, const Blocks& blocks) {
    const CellBox room = site.room().bounds();
    if (!std::all_of(blocks.begin(), blocks.end(),
                     [&](const auto& each) { return room.contains(each.first); }))
        return false;
    for (const auto& [cell, state] : blocks_of(site, selection)) {
        if (!blocks.contains(cell)) site.set(cell, air, true);
    }
    for (const auto& [cell, state] : blocks) site.set(cell, state, true);
    return true;
}

/// One about which a quarter turn takes cells to cells.
Vec3 pivot_of(const Site& site, const Selection& selection) {
    const Box extent = extent_of(site, selection);
    const Vec3 middle = (extent.min + extent.max) / 2;
    if (selection.boxes.empty()) {
        const std::vector<const Placed*> heads = heads_of(site, selection);
        return heads.size() == 1 && heads[0]->has_size() ? heads[0]->pose.pos : middle;
    }
    return middle.x % unit == 0 && middle.z % unit == 0 ? middle : middle_of(cell_at(middle));
}

std::vector<CellBox> shifted(std::vector<CellBox> boxes, Cell offset) {
    for (CellBox& box : boxes) box = {box.low + offset, box.high + offset};
    return boxes;
}

}  // namespace

bool Selection::has(Cell cell) const {
    return std::any_of(boxes.begin(), boxes.end(), [cell](const CellBox& box) { return box.contains(cell); });
}

Selection selection_within(const Site& site, const CellBox& box) {
    Selection selection;
    box.for_each([&](Cell cell) {
        if (site.grid().get(cell) == air) return;
        if (selection.boxes.empty()) selection.boxes.push_back({cell, cell});
        CellBox& filled = selection.boxes[0];
        filled = {spanning(filled.low, cell).low, spanning(filled.high, cell).high};
    });
    Box within = grow(box.extent(), unit / 2);
    within.max.y += unit;
    for (const Placed& placed : site.placed()) {
        const Box own = bounds_of(placed.solid());
        const Vec3 foot{placed.pose.pos.x, own.min.y, placed.pose.pos.z};
        const bool is_wider = own.min.x < within.min.x && own.max.x > within.max.x;
        if (!placed.is_group() && !is_wider && clamp(foot, within) == foot)
            selection.entities.insert(placed.entity.id);
    }
    return selection;
}

Blocks blocks_of(const Site& site, const Selection& selection) {
    Blocks blocks;
    for (const CellBox& box : selection.boxes) {
        box.for_each([&](Cell cell) {
            if (const std::string_view state = site.grid().get(cell); state != air)
                blocks.emplace(cell, state);
        });
    }
    return blocks;
}

std::vector<const Placed*> family_of(const Site& site, const Selection& selection) {
    std::set<std::string> members;
    std::vector<const Placed*> family;
    for (const Placed& placed : site.placed()) {
        if (!selection.entities.contains(placed.entity.id) && !members.contains(placed.entity.parent))
            continue;
        members.insert(placed.entity.id);
        family.push_back(&placed);
    }
    return family;
}

std::vector<const Placed*> heads_of(const Site& site, const Selection& selection) {
    std::set<std::string> members;
    std::vector<const Placed*> heads;
    for (const Placed* placed : family_of(site, selection)) {
        if (!members.contains(placed->entity.parent)) heads.push_back(placed);
        members.insert(placed->entity.id);
    }
    return heads;
}

Box extent_of(const Site& site, const Selection& selection) {
    std::optional<Box> extent;
    const auto add = [&](const Box& box) { extent = extent ? merge(*extent, box) : box; };
    for (const CellBox& box : selection.boxes) add(box.extent());
    for (const Placed* placed : family_of(site, selection)) {
        if (!placed->is_group()) add(bounds_of(placed->solid()));
    }
    return extent.value_or(Box{});
}

void put_at(const Site& site, const Placed& placed, const Pose& pose) {
    if (pose == placed.pose) return;
    Entity entity = placed.entity;
    entity.pose = {to_local(placed.frame, pose.pos),
                   pose.rot == placed.pose.rot ? entity.pose.rot : wrap_angle(pose.rot - placed.frame.rot)};
    write_entity(site.project().document(), entity);
}

std::string add_entity(const Site& site, Entity entity) {
    double last = 0;
    for (const Placed& placed : site.placed()) last = std::max(last, placed.entity.order);
    entity.id = random_id();
    entity.room = site.room().id;
    entity.order += last + 1;
    write_entity(site.project().document(), entity);
    return entity.id;
}

void erase(Site& site, const Selection& selection) {
    for (const auto& [cell, state] : blocks_of(site, selection)) site.set(cell, air);
    for (const Placed* placed : family_of(site, selection))
        erase_entity(site.project().document(), placed->entity.id);
}

void paint(Site& site, const Selection& selection, std::optional<Color> color) {
    const std::string text = color ? hex_of(*color) : "";
    for (const auto& [cell, state] : blocks_of(site, selection))
        site.set(cell, with_property(site.types(), state, "color", text), true);
    for (const Placed* placed : family_of(site, selection))
        set_property(site.project(), placed->entity, "color", text);
}

bool move_blocks(Site& site, Selection& selection, Cell offset) {
    Blocks moved;
    for (auto& [cell, state] : blocks_of(site, selection)) moved[cell + offset] = std::move(state);
    if (!replace_blocks(site, selection, moved)) return false;
    selection.boxes = shifted(selection.boxes, offset);
    return true;
}

bool turn(Site& site, Selection& selection) {
    const Vec3 pivot = selection.pivot.value_or(pivot_of(site, selection));
    const Angle angle = selection.boxes.empty() ? eighth_turn : quarter_turn;
    const auto swung = [&](Vec3 point) { return pivot + rotate(point - pivot, angle); };
    const auto swung_cell = [&](Cell cell) { return cell_at(swung(middle_of(cell))); };
    Blocks turned;
    for (const auto& [cell, state] : blocks_of(site, selection))
        turned[swung_cell(cell)] = turned_block(site.types(), state);
    if (!replace_blocks(site, selection, turned)) return false;
    for (const Placed* placed : heads_of(site, selection))
        put_at(site, *placed, {swung(placed->pose.pos), wrap_angle(placed->pose.rot + angle)});
    for (CellBox& box : selection.boxes) box = spanning(swung_cell(box.low), swung_cell(box.high));
    selection.pivot = pivot;
    return true;
}

bool stretch(Site& site, Selection& selection, const CellBox& box) {
    const CellBox old = selection.boxes.at(0);
    const auto source = [](int place, int from, int to) { return (2 * place + 1) * from / (2 * to); };
    Blocks scaled;
    box.for_each([&](Cell cell) {
        const Cell within = cell - box.low;
        const std::string_view state =
            site.grid().get(old.low + Cell{source(within.x, old.size().x, box.size().x),
                                           source(within.y, old.size().y, box.size().y),
                                           source(within.z, old.size().z, box.size().z)});
        if (state != air) scaled.emplace(cell, state);
    });
    if (!replace_blocks(site, selection, scaled)) return false;
    selection = {{box}};
    return true;
}

Clipping copy_of(const Site& site, const Selection& selection) {
    Clipping clipping{blocks_of(site, selection), selection.boxes, {}, extent_of(site, selection)};
    const std::vector<const Placed*> heads = heads_of(site, selection);
    for (const Placed* placed : family_of(site, selection)) {
        Entity& entity = clipping.entities.emplace_back(placed->entity);
        entity.order = static_cast<double>(clipping.entities.size());
        if (std::find(heads.begin(), heads.end(), placed) == heads.end()) continue;
        entity.parent.clear();
        entity.pose = placed->pose;
    }
    return clipping;
}

Selection paste(Site& site, const Clipping& clipping, Cell offset) {
    Selection pasted{shifted(clipping.boxes, offset)};
    for (const auto& [cell, state] : clipping.blocks) site.set(cell + offset, state);
    std::map<std::string, std::string> copies;
    for (Entity entity : clipping.entities) {
        const bool is_head = entity.parent.empty();
        if (is_head) entity.pose.pos += corner_of(offset);
        entity.parent = copies[entity.parent];
        const std::string& id = copies[entity.id] = add_entity(site, entity);
        if (is_head) pasted.entities.insert(id);
    }
    return pasted;
}

}  // namespace ws::worlds
