#include "studio/workshop/workbench.hpp"

namespace ws::worlds {
namespace {

constexpr Tick saving_period = ticks_per_second / 2;
constexpr std::size_t most_errors = 20;
constexpr std::chrono::seconds longest_wait{2};

}  // namespace

Workbench::Workbench(ShellContext& shell, Home its_home, Player& player, OnlinePort& port, Output& output)
    : home(std::move(its_home)), shell_(&shell), player_(&player), port_(&port), output_(&output) {}

void Workbench::report(const Problem& problem) {
    output_->report(problem);
    if (problem.severity == Severity::error && errors.size() < most_errors) errors.push_back(problem);
}

bool Workbench::open(std::unique_ptr<Project> project) {
    project_ = std::move(project);
    if (!project_) return false;
    editor_ = std::make_unique<Editor>(*project_);
    std::string name = project_->title();
    std::replace(name.begin(), name.end(), '/', '-');
    shell_->backbone->rename(build_node, name);
    connect();
    return true;
}

bool Workbench::open_world(const std::string& name) {
    close();
    return home.check_exists(name, *this) && open(Project::open_world(home, name, *this));
}

bool Workbench::open_folder(const std::filesystem::path& folder) {
    close();
    return open(Project::open_folder(home, folder, *this));
}

void Workbench::close() {
    saved_game_.reset();
    editor_.reset();
    project_.reset();
}

void Workbench::build() const {
    shell_->lens->go(build_node);
}

/// Only entities that no other peer holds are run here.
std::unique_ptr<LoadedExperience> Workbench::compile(Play how) {
    if (SceneFolder* folder = project_->folder())
        return !folder->has_unsaved_edits() || folder->save() ? load_experience(project_->name(), *this)
                                                              : nullptr;
    ydoc::Document& world = project_->document();
    Visit visit;
    if (how == Play::try_out) {
        visit.room = editor_->site().room().id;
        if (editor_->rover.is_walking()) visit.soles = editor_->rover.soles();
        return compile_world(world, project_->content(), visit, *this);
    }
    project_->await_host(longest_wait);
    visit.peer = home.peer(*this);
    if (how == Play::new_game) start_new_game(world, visit.peer);
    std::vector<std::string> entities;
    for (const std::string_view id : world.map("entities").keys()) entities.emplace_back(id);
    Claims& claims = project_->claims();
    claims.claim(entities);
    std::erase_if(entities, [&](const std::string& id) { return claims.is_ours(id); });
    visit.held_by_others.insert(entities.begin(), entities.end());
    saved_game_.emplace(world, project_->content(), visit,
                        [&claims](std::string_view id) { return claims.is_ours(id); });
    return compile_world(world, project_->content(), visit, *this);
}

void Workbench::play(Play how) {
    std::unique_ptr<LoadedExperience> experience = compile(how);
    if (!experience) return saved_game_.reset();
    shell_->way_out = how == Play::try_out ? build_node : worlds_node;
    shell_->play(experience->experience.manifest.id.view());
    player_->offer(std::move(experience), [this](Game& game) {
        if (saved_game_) saved_game_->write_back(game);
        saved_game_.reset();
    });
}

std::string Workbench::export_world() {
    const std::filesystem::path folder = home.folder() / "exports" / home.file_of(project_->name()).stem();
    std::error_code error;
    std::filesystem::create_directories(folder.parent_path(), error);
    return worlds::export_world(project_->document(), project_->content(), folder, *this) ? folder.string()
                                                                                          : "";
}

void Workbench::poll() {
    background_.poll();
    if (!project_) return;
    const bool is_playing = shell_->backbone->is_loaded(shell_->game_node) && shell_->games->is_running();
    if (saved_game_ && is_playing && shell_->now >= saved_at_ + saving_period) {
        saved_game_->write_back(*shell_->games->game());
        saved_at_ = shell_->now;
    }
    project_->poll();
}

void Workbench::dress_hub() {
    Silence unheard;  // The hub does without a theme that has mistakes, which are told when a world uses it.
    hub_content_ = home.load(with_mods(home.last_used_mods()), unheard);
    shell_->hub_theme = hub_content_ ? HubTheme{hub_content_->banner, hub_content_->shelf} : HubTheme{};
}

Account Workbench::account() const {
    const std::string address(shell_->lobby->address());
    return {address, port_->recall("token at " + address)};
}

std::optional<Share> Workbench::share() const {
    std::optional<Share> share =
        project_ && project_->folder() == nullptr ? read_share(home, project_->name()) : std::nullopt;
    if (share) share->token = port_->recall("token at " + share->address());
    return share;
}

void Workbench::connect() {
    if (const std::optional<Share> where = share()) project_->share(home, *where);
}

WorldInfo with_mods(std::span<const std::string> mods) {
    WorldInfo info;
    for (const std::string& mod : mods) info.mods.push_back({mod});
    return info;
}

}  // namespace ws::worlds
