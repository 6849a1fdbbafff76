#pragma once
// The room that is being built: its blocks, and where each of its entities stands.

#include "core/world/solid.hpp"
#include "studio/build/project.hpp"
#include "studio/worlds/room_blocks.hpp"

namespace ws::worlds {

/// For a node that is only a place, that of its marker.
Vec3 size_of(const ydoc::Object& node);

struct Placed {
    Entity entity;
    ydoc::Object node;  ///< As `Content::node_of` gives it.
    Pose frame;         ///< Its parent's place in the room.
    Pose pose;          ///< Its own.
    Vec3 size;
    bool has_children = false;

    bool has_size() const { return node.contains("size"); }

    /// A group shows only as what is in it.
    bool is_group() const { return has_children && !has_size(); }
    Solid solid() const;
};

class Site {
public:
    /// The project outlives it.
    Site(Project& project, const std::string& room);
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    /// Catches up with the document. False if the room is gone.
    bool refresh();

    Project& project() const { return *project_; }
    const BlockTypes& types() const { return project_->content().blocks; }
    const Room& room() const { return room_; }
    const BlockGrid& grid() const { return blocks_.grid(); }

    /// Leaves an unbreakable block alone, unless it is `forced`.
    void set(Cell cell, std::string_view state, bool forced = false);

    /// Null for a block that no mod defines.
    const BlockType* type_at(Cell cell) const;

    /// Each comes before those under it.
    std::span<const Placed> placed() const { return placed_; }
    const Placed* find(std::string_view id) const;

    /// Rises whenever `room` or `placed` changes.
    std::uint64_t revision() const { return revision_; }

private:
    void place_entities();

    Project* project_;
    Room room_;
    RoomBlocks blocks_;
    std::vector<Placed> placed_;
    std::map<std::string, std::size_t, std::less<>> places_;
    std::uint64_t revision_ = 0;
    bool is_stale_ = true;
    ydoc::Subscription watching_;
};

}  // namespace ws::worlds
