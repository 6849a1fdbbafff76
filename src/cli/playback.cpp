#include "cli/playback.hpp"

#include <random>

#include "cli/built_in.hpp"

namespace ws {

Playback::Playback(PlayArguments options, bool strict) : options_(std::move(options)), strict_(strict) {
    // One seed serves every reload, so that a level made at random keeps its shape while it is edited.
    if (!options_.seed) options_.seed = std::random_device()();
}

bool Playback::load(const Screen& screen) {
    terminal_.start_over();
    const Bytes built_in = built_in_course();
    auto loaded = options_.experience.empty()
                      ? load_package({built_in.begin(), built_in.end()}, "the built-in course", terminal_)
                      : load_experience(options_.experience, terminal_);
    if (!loaded) return false;
    const Experience& experience = loaded->experience;
    auto memory = std::make_unique<Memory>(Game::block_bytes(experience.manifest, 1));

    // A replay has to start from what its header says, so while one is made there are no saves.
    if (game_ != nullptr) game_->session().store_saves();
    auto saves = options_.record.empty()
                     ? std::make_unique<SaveFile>(user_folder() / "saves", experience.manifest.id.view())
                     : nullptr;
    const SessionOptions session{
        .seed = *options_.seed, .strict = strict_, .screen = screen, .saves = saves.get()};
    Game* game = Game::start(experience, session, terminal_, memory->block());
    if (game == nullptr) return false;

    // And it begins at the spawn, so each reload does too.
    if (!options_.record.empty()) {
        recording_.emplace(experience.package.header().content_hash, session);
    } else if (game_ != nullptr && !game->return_to(game_->whereabouts())) {
        return false;
    }
    saves_ = std::move(saves);
    loaded_ = std::move(loaded);
    memory_ = std::move(memory);
    game_ = game;
    running_ = true;
    return true;
}

void Playback::tick(const Controls& controls, const CameraButtons& shared) {
    if (!running_) return;
    const std::array all{game_->with_camera(0, controls, shared)};
    running_ = game_->tick(all);
    if (recording_) recording_->add(all, game_->session().hash());
}

std::string Playback::title() const {
    return loaded_ ? std::string(loaded_->experience.manifest.title.view()) + " - workshop64" : "workshop64";
}

ExitStatus Playback::finish() {
    if (saves_) game_->session().finish();
    if (recording_) static_cast<void>(recording_->save(options_.record, terminal_));
    return terminal_.status();
}

}  // namespace ws
