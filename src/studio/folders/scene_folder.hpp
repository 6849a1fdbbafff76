#pragma once
// An experience folder, opened as a world: each scene is a room, and each node an entity.

#include "pack/experience.hpp"
#include "studio/blocks/block_types.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {

class SceneFolder {
public:
    /// Null after reporting why. The types and the output outlive it.
    static std::unique_ptr<SceneFolder> open(const std::filesystem::path& folder, const BlockTypes& types,
                                             Output& output);

    ydoc::Document& document();

    /// As it was last read: for its models and textures. Null while the folder has errors.
    const LoadedExperience* experience() const;

    /// Takes in what has changed on disk, beside the edits that are not saved yet. Call it each frame. True
    /// if `experience` is another now.
    bool poll();

    /// Where the disk and the editor changed one field, a sentence for each since the last call.
    std::vector<std::string> take_conflicts();

    bool has_unsaved_edits() const;

    /// What saving now would drop, a sentence for each file: "scenes/cave.lua has 3 comments and a loop".
    std::vector<std::string> losses() const;

    /// Writes the scenes that were edited, and no others.
    [[nodiscard]] bool save();
};

}  // namespace ws::worlds
