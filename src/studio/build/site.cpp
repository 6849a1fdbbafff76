#include "studio/build/site.hpp"

#include "core/base/limits.hpp"

namespace ws::worlds {

Vec3 size_of(const ydoc::Object& node) {
    const auto size = node.find("size");
    return size != node.end() ? upper(lengths_of(size->second), all_axes(1)) : all_axes(unit / 2);
}

Solid Placed::solid() const {
    const auto shape = node.find("shape");
    return make_solid(pose, size, shape != node.end() && shape->second.text() == "wedge");
}

Site::Site(Project& project, const std::string& room)
    : project_(&project), room_{room}, blocks_(project.document(), room) {
    watching_ = project.document().observe([this](const ydoc::Event& event) {
        for (const ydoc::Change& change : event.changes) {
            const std::string_view root = change.container.root();
            is_stale_ = is_stale_ || root == "entities" || root == "rooms";
        }
    });
    refresh();
}

bool Site::refresh() {
    if (!is_stale_) return true;
    const std::optional<Room> room = read_room(project_->document(), room_.id);
    if (!room) return false;
    room_ = *room;
    place_entities();
    is_stale_ = false;
    ++revision_;
    return true;
}

void Site::place_entities() {
    placed_.clear();
    places_.clear();
    for (Entity& entity : read_entities(project_->document(), room_.id)) {
        Placed placed{.node = project_->content().node_of(entity)};
        if (const auto parent = places_.find(entity.parent); parent != places_.end()) {
            placed.frame = placed_[parent->second].pose;
            placed_[parent->second].has_children = true;
        }
        placed.pose = {clamp(to_world(placed.frame, entity.pose.pos), grow({}, limits::reach)),
                       wrap_angle(placed.frame.rot + entity.pose.rot)};
        placed.size = size_of(placed.node);
        places_[entity.id] = placed_.size();
        placed.entity = std::move(entity);
        placed_.push_back(std::move(placed));
    }
}

const Placed* Site::find(std::string_view id) const {
    const auto found = places_.find(id);
    return found != places_.end() ? &placed_[found->second] : nullptr;
}

const BlockType* Site::type_at(Cell cell) const {
    const std::string_view state = grid().get(cell);
    return types().find(state.substr(0, state.find('[')));
}

void Site::set(Cell cell, std::string_view state, bool forced) {
    const BlockType* old = forced ? nullptr : type_at(cell);
    if (old == nullptr || old->is_breakable) blocks_.set(cell, state);
}

}  // namespace ws::worlds
