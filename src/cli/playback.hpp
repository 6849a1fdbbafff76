#pragma once
// What `ws64 play` plays, without its window: the game, its reloads, and what is wrong with it.
//
// A new version takes over only once it has loaded and started, so the old one runs on through a faulty save.

#include <memory>

#include "cli/commands.hpp"
#include "cli/recording.hpp"
#include "cli/save_file.hpp"
#include "core/shell/game.hpp"
#include "pack/experience.hpp"

namespace ws {

class Playback {
public:
    Playback(PlayArguments options, bool strict);

    /// Loads the experience, or loads it again with the player where they stood. False if it has errors.
    bool load(const Screen& screen);

    void tick(const Controls& controls, const CameraButtons& shared);

    /// Null until a version has started.
    Game* game() const { return game_; }
    bool is_running() const { return running_; }
    std::string title() const;

    const Terminal& terminal() const { return terminal_; }

    /// Stores the saves, and the replay if one was asked for.
    ExitStatus finish();

private:
    PlayArguments options_;
    bool strict_;
    Terminal terminal_;
    std::unique_ptr<SaveFile> saves_;
    std::unique_ptr<LoadedExperience> loaded_;
    std::unique_ptr<Memory> memory_;
    Game* game_ = nullptr;
    bool running_ = false;
    std::optional<Recording> recording_;
};

}  // namespace ws
