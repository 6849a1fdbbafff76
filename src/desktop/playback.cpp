#include "desktop/playback.hpp"

#include <random>

#include "ports/hosted/desk.hpp"
#include "ports/hosted/sticks.hpp"
#include "system/places.hpp"

namespace ws {

Output& Playback::start_over() {
    terminal_.start_over();
    return log_;
}

std::span<const Problem> Playback::problems() const {
    if (timeline_ && timeline_->is_in_past()) return {};
    return terminal_.problems();
}

void Playback::choose_seat(int seat) {
    seat_ = seat;
    if (timeline_) game()->choose_viewer(seat);
}

bool Playback::put_players_back(Game& game) {
    Game& old = timeline_->game();
    bool is_done = true;
    for (int seat = 0; seat < seats() && is_done; ++seat) {
        old.choose_viewer(seat);
        game.choose_viewer(seat);
        is_done = game.return_to(old.whereabouts());
    }
    old.choose_viewer(seat_);
    return is_done;
}

bool Playback::begin(std::unique_ptr<LoadedExperience> loaded, const Profile& profile, const Screen& screen) {
    if (!loaded || !has_seats(loaded->experience.manifest, seats(), log_)) return false;
    const Experience& experience = loaded->experience;

    // One seed serves every reload, so that a level made at random keeps its shape while it is edited.
    if (!timeline_) seed_ = options_.seed.value_or(std::random_device()());

    // A replay has to start from what its header says: no saves, the usual name and looks, and the spawn.
    const bool records = !options_.record.empty();
    if (timeline_) {
        timeline_->resume();
        game()->session().store_saves();
    }
    auto saves = records ? nullptr
                         : std::make_unique<SaveFile>(user_folder() / "saves", experience.manifest.id.view());
    const SessionOptions session{seats(), seed_, strict_, screen, saves.get()};
    auto timeline = Timeline::start(experience, session, log_, records ? Profile{} : profile);
    if (!timeline || (timeline_ && !records && !put_players_back(timeline->game()))) return false;

    if (records) recording_.emplace(experience.package.header().content_hash, session);
    timeline->rewritable = !records;
    saves_ = std::move(saves);
    loaded_ = std::move(loaded);
    timeline_ = std::move(timeline);
    had_failed_ = false;
    choose_seat(seat_);
    return true;
}

bool Playback::tick(const Controls& controls) {
    if (!timeline_) return false;
    // Playing on from before an error undoes it.
    if (had_failed_ && !timeline_->has_failed()) terminal_.start_over();
    std::vector<Controls> all;
    for (int seat = 0; seat < seats(); ++seat) {
        const Controls own = seat == seat_ ? controls : Controls{.screen = controls.screen};
        all.push_back(game()->with_camera(seat, combined(own, gamepads[seat]), shoulder_zoom));
    }
    if (timeline_->tick(all) && recording_) recording_->add(all, game()->session().hash());
    had_failed_ = timeline_->has_failed();
    return !had_failed_;
}

void Playback::stop() {
    if (timeline_) timeline_->resume();
    if (timeline_ && before_stop) std::exchange(before_stop, nullptr)(*game());
    if (saves_) game()->session().finish();
    if (recording_) static_cast<void>(recording_->save(options_.record, terminal_));
    recording_.reset();
    timeline_.reset();
    loaded_.reset();
    saves_.reset();
}

}  // namespace ws
