#pragma once
// An experience folder, opened as a world: each scene is a room, and each node an entity.

#include "pack/experience.hpp"
#include "pack/folder.hpp"
#include "pack/watcher.hpp"
#include "studio/folders/scene_draft.hpp"
#include "studio/worlds/room_blocks.hpp"

namespace ws::worlds {

class SceneFolder {
public:
    /// Null after reporting why. The types and the output outlive it. A folder with errors opens as long as
    /// its manifest and scenes run, so that a scene which is over its budget can be mended.
    static std::unique_ptr<SceneFolder> open(const std::filesystem::path& folder, const BlockTypes& types,
                                             Output& output);

    /// For `open`.
    SceneFolder(const std::filesystem::path& folder, const BlockTypes& types, Output& output);

    /// What comes from the disk has this folder's address as its origin.
    ydoc::Document& document() { return document_; }

    /// As it was last read: for its models and textures. Null while the folder has errors.
    const LoadedExperience* experience() const { return experience_.get(); }

    /// Takes in what has changed on disk, beside the edits that are not saved yet. Call it each frame. True
    /// if `experience` is another now.
    bool poll();

    /// Where the disk and the editor changed one field, a sentence for each since the last call.
    std::vector<std::string> take_conflicts();

    bool has_unsaved_edits() const;

    /// What saving now would drop, a sentence for each file: "scenes/cave.lua has 3 comments and a loop".
    std::vector<std::string> losses() const;

    /// Writes the scenes that were edited, and no others, after taking in the disk's changes. A file that has
    /// changed and does not run is left alone: its room goes beside it as NAME.lua.unsaved, and stays
    /// unsaved.
    [[nodiscard]] bool save();

private:
    /// A scene's file, as it was last read or written.
    struct File {
        FolderFile where;
        std::string text;
        SceneDraft base;
    };

    bool take_in(Output& output);
    bool take_in_scene(const FolderFile& file, Output& output);
    void take_in_removal(const std::string& room);
    bool take_in_manifest(const FolderFile& file, Output& output);
    std::string room_for(std::string_view scene) const;

    SceneDraft draft_now(const Room& room) const;
    bool is_edited(const Room& room) const;
    std::string start_now() const;

    bool check_names(std::span<const Room> rooms);
    bool save_removal(const std::string& room);
    bool save_name(const Room& room, File& file);
    bool save_room(const Room& room);
    bool set_aside(const Room& room, const FolderFile& file, std::string_view text);
    bool save_start();

    std::filesystem::path folder_;
    const BlockTypes& types_;
    Output& output_;
    FolderWatcher watcher_;
    PackMemo memo_;
    std::unique_ptr<LoadedExperience> experience_;
    mutable ydoc::Document document_;
    mutable std::map<std::string, RoomBlocks> blocks_;
    mutable std::optional<bool> has_edits_;  ///< Until the next change.
    ydoc::Subscription subscription_;

    std::map<std::string, File> files_;  ///< By their rooms' IDs, like the next.
    std::map<std::string, std::filesystem::path> set_aside_;
    FolderFile manifest_;
    std::string start_;  ///< As the manifest has it.
    std::vector<std::string> conflicts_;
};

}  // namespace ws::worlds
