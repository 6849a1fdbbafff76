#include "studio/build/project.hpp"

#include <thread>

namespace ws::worlds {

std::unique_ptr<Project> Project::open_world(Home& home, const std::string& name, Output& output) {
    auto project = std::make_unique<Project>();
    project->name_ = name;
    project->file_ = WorldFile::open(home.file_of(name), output);
    if (!project->file_) return nullptr;
    const WorldInfo info = read_info(project->document());
    project->content_ = home.load(info, output);
    if (!project->content_) return nullptr;
    home.note_used(info, output);
    project->begin();
    return project;
}

std::unique_ptr<Project> Project::open_folder(Home& home, const std::filesystem::path& folder,
                                              Output& output) {
    auto project = std::make_unique<Project>();
    project->name_ = std::filesystem::weakly_canonical(folder).string();
    project->content_ = home.load({}, output);
    if (project->content_) project->folder_ = SceneFolder::open(folder, project->content_->blocks, output);
    if (!project->folder_) return nullptr;
    project->begin();
    return project;
}

void Project::begin() {
    history_ = std::make_unique<ydoc::UndoHistory>(document(), ydoc::UndoOptions{.origin = this});
    watching_ = document().observe([this](const ydoc::Event& /*event*/) { ++edits_; });
    awareness_ = std::make_unique<ydoc::Awareness>(document().client());
    claims_ = std::make_unique<Claims>(*awareness_);
}

void Project::share(const Home& home, const Share& share) {
    sharing_.emplace(document(), *awareness_, home, share);
}

void Project::await_host(std::chrono::milliseconds patience) {
    const auto end = std::chrono::steady_clock::now() + patience;
    while (sharing_ && sharing_->state() == Sharing::State::connecting &&
           std::chrono::steady_clock::now() < end) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        poll();
    }
}

void Project::poll() {
    if (sharing_) sharing_->poll();
    if (file_) file_->poll();
    if (folder_ && folder_->poll()) ++reloads_;
}

}  // namespace ws::worlds
