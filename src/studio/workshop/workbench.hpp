#pragma once
// What the workshop's pages share: the user's worlds, the one that is open, and the way into playing it.

#include "core/base/reporters.hpp"
#include "core/shell/page.hpp"
#include "host/transport/background.hpp"
#include "online/port.hpp"
#include "studio/build/editor.hpp"
#include "studio/export/saved_game.hpp"
#include "studio/workshop/player.hpp"

namespace ws::worlds {

/// The problems of work that is done on another thread.
struct Findings final : Unprinted {
    void report(const Problem& problem) override { problems.push_back(problem); }
    std::vector<Problem> problems;
};

WorldInfo with_mods(std::span<const std::string> mods);

/// Errors that are reported to it are shown over the page, and passed on.
class Workbench final : public Output {
public:
    /// All outlive it.
    Workbench(ShellContext& shell, Home its_home, Player& player, OnlinePort& port, Output& output);

    void print(std::string_view line) override { output_->print(line); }
    void report(const Problem& problem) override;
    std::vector<Problem> errors;

    Home home;
    Backbone::Node worlds_node = Backbone::Node::none;
    Backbone::Node build_node = Backbone::Node::none;

    [[nodiscard]] bool open_world(const std::string& name);
    [[nodiscard]] bool open_folder(const std::filesystem::path& folder);
    void close();

    /// Null while nothing is open.
    Editor* editor() const { return editor_.get(); }

    // These send the lens to what is open.
    void build() const;

    /// A try starts afresh in the builder's room, keeps nothing, and leads back to building.
    enum class Play : Byte { saved_game, new_game, try_out };
    void play(Play how);
    bool is_trying() const { return shell_->way_out == build_node; }

    /// Gives the folder, or nothing.
    std::string export_world();

    /// Once a frame.
    void poll();

    /// Gives the hub the looks of the mods that were used last.
    void dress_hub();

    /// Of the host that was chosen under Play online. Its token is empty for a guest.
    Account account() const;

    /// Nothing unless the open world is shared.
    std::optional<Share> share() const;
    void connect();

    /// Does work that waits for a host. `work` takes a copy of the home and an output, and shares nothing.
    template <typename Work, typename Then>
    void ask_host(Work work, Then then) {
        ++questions_;
        background_.run(
            [work = std::move(work), own = home]() mutable {
                Findings findings;
                auto answer = work(own, findings);
                return std::pair(std::move(answer), std::move(findings.problems));
            },
            [this, then = std::move(then)](const auto& outcome) {
                --questions_;
                for (const Problem& problem : outcome.second) report(problem);
                then(outcome.first);
            });
    }
    bool is_asking_host() const { return questions_ > 0; }

private:
    bool open(std::unique_ptr<Project> project);
    std::unique_ptr<LoadedExperience> compile(Play how);

    ShellContext* shell_;
    Player* player_;
    OnlinePort* port_;
    Output* output_;
    std::unique_ptr<Content> hub_content_;
    std::unique_ptr<Project> project_;
    std::unique_ptr<Editor> editor_;
    std::optional<SavedGame> saved_game_;
    Tick saved_at_ = 0;
    Background background_;
    int questions_ = 0;
};

}  // namespace ws::worlds
