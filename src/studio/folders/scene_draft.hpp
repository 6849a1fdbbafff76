#pragma once
// One version of a scene, in a form that both its file and its room convert to, so that versions can be
// compared. A field that has its usual `pos`, `rot` or `gravity` is absent.

#include "studio/blocks/block_grid.hpp"
#include "studio/folders/scene_text.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {

struct DraftNode {
    std::string parent;
    double order = 0;
    ydoc::Object fields;
    friend bool operator==(const DraftNode&, const DraftNode&) = default;
};

struct SceneDraft {
    using Nodes = std::map<std::string, DraftNode>;  ///< By the IDs of their entities.
    using Families = std::map<std::string, std::vector<const Nodes::value_type*>>;

    ydoc::Object settings;
    Nodes nodes;
    BlockGrid blocks;

    /// Each parent's children, in their order. The top ones are those of "".
    Families families() const;
};

/// Its nodes get new IDs. Those that `tree_of` made of blocks, and that have not been altered, are blocks
/// again.
SceneDraft draft_of(SceneNode scene, const BlockTypes& types);

/// The blocks are merged into parts, in a last group.
SceneNode tree_of(const SceneDraft& draft, const BlockTypes& types);

/// Of its entities it has the boxes and the points.
SceneDraft draft_of(ydoc::Document& world, const Room& room, const BlockGrid& blocks);

/// Changes a room that is now as `before` says, or that is not there yet, in what `after` differs in.
void revise_room(ydoc::Document& world, Room room, const SceneDraft& before, const SceneDraft& after);

/// Whether they would be written alike.
bool are_alike(const SceneDraft& a, const SceneDraft& b);

bool is_node(const Entity& entity);

/// The cells that the two have different states in.
std::vector<Cell> differences(const BlockGrid& a, const BlockGrid& b);

}  // namespace ws::worlds
