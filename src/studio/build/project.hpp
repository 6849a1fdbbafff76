#pragma once
// What is open in the build mode: a world or an experience folder, as a document.

#include "formats/ydoc/undo.hpp"
#include "studio/folders/scene_folder.hpp"
#include "studio/sharing/claims.hpp"
#include "studio/sharing/sharing.hpp"
#include "studio/worlds/world_file.hpp"

namespace ws::worlds {

class Project {
public:
    // Each gives null after reporting why. The home and the output outlive it.
    static std::unique_ptr<Project> open_world(Home& home, const std::string& name, Output& output);
    static std::unique_ptr<Project> open_folder(Home& home, const std::filesystem::path& folder,
                                                Output& output);

    /// A world's name, or a folder's path.
    const std::string& name() const { return name_; }
    std::string title() const { return folder_ ? std::filesystem::path(name_).filename().string() : name_; }
    const Content& content() const { return *content_; }
    ydoc::Document& document() const { return file_ ? file_->document() : folder_->document(); }

    /// Null for a world.
    SceneFolder* folder() const { return folder_.get(); }

    /// One step that this builder can undo.
    void edit(const std::function<void()>& change) { document().transact(change, this); }
    ydoc::UndoHistory& history() { return *history_; }

    ydoc::Awareness& awareness() { return *awareness_; }
    Claims& claims() { return *claims_; }

    void share(const Home& home, const Share& share);

    /// Null unless it is shared.
    const Sharing* sharing() const { return sharing_ ? &*sharing_ : nullptr; }

    /// Until the others' edits and claims have come, or the host has turned out to be out of reach.
    void await_host(std::chrono::milliseconds patience);

    /// Once a frame: takes in what others have done, and stores what is new.
    void poll();

    /// Rises when a folder's models and textures have been read again.
    int reloads() const { return reloads_; }

    /// Rises then too, and with each edit.
    int changes() const { return reloads_ + edits_; }

private:
    void begin();

    std::string name_;
    std::unique_ptr<Content> content_;
    std::unique_ptr<WorldFile> file_;
    std::unique_ptr<SceneFolder> folder_;
    std::unique_ptr<ydoc::UndoHistory> history_;
    std::unique_ptr<ydoc::Awareness> awareness_;
    std::unique_ptr<Claims> claims_;
    std::optional<Sharing> sharing_;
    int reloads_ = 0;
    int edits_ = 0;
    ydoc::Subscription watching_;
};

}  // namespace ws::worlds
