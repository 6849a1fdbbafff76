#pragma once
// One game at a time in a PC's window: its timeline, its saves, its replay, and what is wrong with it.

#include <functional>
#include <memory>

#include "core/shell/games.hpp"
#include "desktop/play_arguments.hpp"
#include "desktop/recording.hpp"
#include "desktop/save_file.hpp"
#include "desktop/terminal.hpp"
#include "pack/experience.hpp"
#include "studio/debug/timeline.hpp"

namespace ws {

class Playback : public Games {
public:
    bool tick(const Controls& controls) final;

    /// Also writes the replay, if one was asked for.
    void stop() final;

    Game* game() const final { return timeline_ ? &timeline_->game() : nullptr; }
    bool is_running() const final { return timeline_ && timeline_->will_tick(); }

    /// None while the past is shown.
    std::span<const Problem> problems() const final;

    /// Null while there is no game.
    Timeline* timeline() const { return timeline_.get(); }

    const LoadedExperience* loaded() const { return loaded_.get(); }
    bool can_be_hosted() const { return loaded_ && seats() == 1 && !recording_; }

    int seats() const { return options_.players; }

    /// The player whose controls `tick` is given, and who is the game's viewer.
    int seat() const { return seat_; }
    void choose_seat(int seat);

    /// By seat, for the next tick: what each player's own gamepad holds.
    std::array<Controls, limits::players> gamepads{};

    /// Is called once, as the game stops.
    std::function<void(Game&)> before_stop;

    ExitStatus status() const { return terminal_.status(); }

protected:
    Playback(PlayArguments options, bool strict) : options_(std::move(options)), strict_(strict) {}
    ~Playback() = default;

    /// Forgets the problems so far, and gives where to report those of the next experience.
    Output& start_over();

    /// It takes over only once it has started, with the players where they stood, so an old version runs on
    /// through a faulty save. False for null.
    bool begin(std::unique_ptr<LoadedExperience> loaded, const Profile& profile, const Screen& screen);

private:
    bool put_players_back(Game& game);

    PlayArguments options_;
    bool strict_;
    Terminal terminal_;
    Log log_{terminal_};
    std::uint32_t seed_ = 0;
    int seat_ = 0;
    bool had_failed_ = false;
    std::unique_ptr<SaveFile> saves_;
    std::unique_ptr<LoadedExperience> loaded_;
    std::unique_ptr<Timeline> timeline_;
    std::optional<Recording> recording_;
};

/// What `ws64 play` was given, with no hub around it.
class NamedGame final : public Playback {
public:
    NamedGame(const PlayArguments& options, bool strict)
        : Playback(options, strict), path_(options.experience) {}

    /// Loads it, or loads it again. False if it has errors.
    bool load(const Profile& profile, const Screen& screen) {
        return begin(load_experience(path_, memo_, start_over()), profile, screen);
    }

    bool start(std::string_view /*id*/, const Profile& /*profile*/, const Screen& /*screen*/) override {
        return is_running();
    }

private:
    std::string path_;
    PackMemo memo_;
};

}  // namespace ws
