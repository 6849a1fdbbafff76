#pragma once
// Brings together what the editor and the disk have each made of a scene since they last agreed.

#include "studio/folders/scene_draft.hpp"

namespace ws::worlds {

/// A file has no IDs. This gives each of its nodes that of the node in `base` which it most likely was: one
/// with the same parent that is equal, or else has its name or half of its fields and children.
SceneDraft with_ids_of(const SceneDraft& base, SceneDraft on_disk);

/// Field by field, and cell by cell. Where both changed one, the editor's stays. What one removed and the
/// other changed stays too. Each of those adds a sentence to `conflicts`.
SceneDraft merge_scenes(const SceneDraft& base, const SceneDraft& edited, const SceneDraft& on_disk,
                        std::vector<std::string>& conflicts);

}  // namespace ws::worlds
