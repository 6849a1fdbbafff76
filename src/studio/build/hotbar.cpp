#include "studio/build/hotbar.hpp"

#include "studio/build/properties.hpp"

namespace ws::worlds {
namespace {

constexpr std::string_view first_things[] = {
    "core:blocks/brick/block",  "core:blocks/grass/block", "core:blocks/wood/slab", "core:blocks/stone/slope",
    "core:blocks/fluid/water",  "core:blocks/trigger",     "core:blocks/command",   box_actor,
    "core:blocks/plastic/block"};

bool is_plain(const BlockType& type, const Content& content) {
    const std::vector<Piece> pieces = content.blocks.pieces_of({type.id});
    const bool has_pictures =
        std::any_of(pieces.begin(), pieces.end(), [](const Piece& piece) { return !piece.texture.empty(); });
    return !has_pictures && type.kind != PartKind::trigger && !content.has_hooks(type.id);
}

}  // namespace

std::vector<Thing> catalogue_of(const Project& project) {
    const Content& content = project.content();
    const bool is_folder = project.folder() != nullptr;
    std::vector<Thing> things;
    for (const BlockType& type : content.blocks.all()) {
        if (type.id != air && (!is_folder || is_plain(type, content)))
            things.push_back({Thing::Kind::block, type.title, type.id});
    }
    for (const ActorType& type : content.actors) {
        const bool is_node = type.id == box_actor || type.id == point_actor;
        if (is_folder ? is_node : type.id != items_actor)
            things.push_back({Thing::Kind::actor, type.title, type.id, type.state});
    }
    things.push_back({Thing::Kind::actor,
                      "Spawn",
                      std::string(box_actor),
                      {{"kind", "spawn"}, {"size", ydoc::List{2, 0.2, 2}}}});
    for (const ItemType& item : content.items) {
        if (is_folder || item.is_tool) continue;
        things.push_back(
            {Thing::Kind::actor, item.title, std::string(items_actor), {{"item", item.id}, {"count", 1}}});
    }
    return things;
}

Hotbar::Hotbar(const Project& project) : project_(&project) {
    int slot = 0;
    for (const std::string_view tool : {wrench, spaxel, vbrush})
        slots_[slot++] = {Thing::Kind::tool, project.content().item(tool)->title, std::string(tool)};
    const std::vector<Thing> catalogue = catalogue_of(project);
    for (const std::string_view id : first_things) {
        const auto found = std::find_if(catalogue.begin(), catalogue.end(),
                                        [id](const Thing& thing) { return thing.id == id; });
        if (found != catalogue.end() && slot < size) slots_[slot++] = *found;
    }
    choose(tools);
}

void Hotbar::choose(int slot) {
    slot_ = (slot + size) % size;
    if (slot_ >= tools) last_slot_ = slot_;
    if (held().kind == Thing::Kind::block) block_ = held().id;
}

void Hotbar::take(const Thing& thing) {
    auto* same = std::find_if(slots_.begin(), slots_.end(),
                              [&](const Thing& other) { return other.title == thing.title; });
    const int slot = same != slots_.end() ? static_cast<int>(same - slots_.begin()) : last_slot_;
    slots_[slot] = thing;
    choose(slot);
}

void Hotbar::turn() {
    Thing& thing = slots_[slot_];
    if (thing.kind == Thing::Kind::block)
        block_ = thing.id = turned_block(project_->content().blocks, thing.id);
    if (thing.kind == Thing::Kind::actor) thing.turn = wrap_angle(thing.turn + eighth_turn);
    if (!holds(vbrush)) return;
    brush.form = static_cast<Brush::Form>((static_cast<int>(brush.form) + 1) % 3);
    brush.carves = brush.carves != (brush.form == Brush::Form::box);
}

std::string Hotbar::block() const {
    return color ? with_property(project_->content().blocks, block_, "color", hex_of(*color)) : block_;
}

Entity Hotbar::actor() const {
    Entity entity{.kind = held().id, .pose = {{}, held().turn}, .state = held().state};
    if (color && entity.kind == box_actor) entity.state["color"] = hex_of(*color);
    return entity;
}

}  // namespace ws::worlds
