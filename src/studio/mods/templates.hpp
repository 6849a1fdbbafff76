#pragma once
// What a new world starts as: steps that fill boxes, place actors, and repeat others at places that a seed
// chooses.

#include "core/base/problem.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {

class DataFields;
struct Content;

struct TemplateStep {
    CellBox box;  ///< From the place of the scatter that it is in, as an actor's pose is.

    std::string fill;  ///< A block's state.
    Cell grow;         ///< The most that each side of the box moves out; along y, only the top does.

    std::string actor;
    Pose pose;
    std::optional<ydoc::Object> state;  ///< In place of its kind's.

    int scatter = 0;  ///< How many times `steps` are taken, each from a cell of the box.
    int chance = 100;
    int apart = 0;   ///< From each other, and from the room's middle.
    std::string on;  ///< If set, the place is on top of its column, whose highest block must have this ID.
    std::vector<TemplateStep> steps;
};

struct Template {
    std::string place;  ///< Of its file.
    std::string theme;
    std::vector<TemplateStep> steps;
};

/// The content has its blocks, actors and themes.
Template read_template(DataFields& fields, const Content& content);

/// Adds a room from the template with that ID. The same seed gives the same blocks and entities, under the
/// same IDs. False if it is too much work.
[[nodiscard]] bool grow_room(ydoc::Document& world, Room room, const Content& content, std::string_view id,
                             std::uint32_t seed, Reporter& reporter);

}  // namespace ws::worlds
