#include "studio/worlds/room_blocks.hpp"

namespace ws::worlds {
namespace {

std::string_view state_in(const ydoc::Value& value) {
    return value.text().empty() ? air : value.text();
}

}  // namespace

RoomBlocks::RoomBlocks(ydoc::Document& world, std::string room)
    : world_(world),
      room_(std::move(room)),
      blocks_(world.map(blocks_root(room_))),
      subscription_(world.observe([this](const ydoc::Event& event) { follow(event); })) {
    follow_bounds();
}

void RoomBlocks::set(Cell cell, std::string_view state) {
    if (!bounds_ || !bounds_->contains(cell)) return;
    const std::string key = key_of(cell);
    if (state == air || state.empty()) {
        if (blocks_.contains(key)) blocks_.erase(key);
    } else if (blocks_.get(key).text() != state) {
        blocks_.set(key, state);
    }
}

void RoomBlocks::follow(const ydoc::Event& event) {
    bool rooms_changed = false;
    for (const ydoc::Change& change : event.changes) {
        if (change.container == blocks_) {
            take(change.key, blocks_.get(change.key));
        } else {
            rooms_changed = rooms_changed || change.container.root() == "rooms";
        }
    }
    if (rooms_changed) follow_bounds();
}

void RoomBlocks::follow_bounds() {
    const std::optional<Room> room = read_room(world_, room_);
    const std::optional<CellBox> bounds = room ? std::optional(room->bounds()) : std::nullopt;
    if (bounds == bounds_) return;
    bounds_ = bounds;
    grid_.clear();
    blocks_.for_each([this](std::string_view key, const ydoc::Value& state) { take(key, state); });
}

void RoomBlocks::take(std::string_view key, const ydoc::Value& state) {
    const std::optional<Cell> cell = cell_of_key(key);
    if (cell && bounds_ && bounds_->contains(*cell)) grid_.set(*cell, state_in(state));
}

}  // namespace ws::worlds
