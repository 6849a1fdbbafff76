#include "online/visit.hpp"

namespace ws {

Visit::~Visit() {
    if (game_ != nullptr && !line_) game_->session().finish();
}

std::optional<Awaited> Visit::awaited() const {
    const bool has_all =
        game_ != nullptr && (!line_ || game_->viewer()) && game_->awaited_scene() == EntryId::none;
    if (has_stopped_ || has_all) return {};
    return Awaited{plan_.title, plan_.download->arrived(), plan_.download->failure()};
}

bool Visit::go_on_starting(const Screen& screen) {
    Download& download = *plan_.download;
    if (!download.has_head()) return true;
    if (!opened_) opened_ = Opened::from(download, plan_.file_name, *output_);
    if (!opened_) return false;
    const Experience& experience = opened_->experience;
    const EntryId scene = experience.package.find(EntryKind::scene, experience.manifest.start.view());
    download.put_first(scene);
    if (!experience.package.has_assets_of(scene)) return true;
    if (!plan_.dial) {
        memory_.resize(Game::block_bytes(1));
        game_ = Game::start(experience, {.seed = plan_.seed, .screen = screen, .saves = plan_.saves},
                            *output_, memory_, plan_.profile);
        return game_ != nullptr;
    }
    SeatRequest seat = plan_.seat;
    seat.content = experience.package.header().content_hash;
    seat.name = plan_.profile.name.view();
    seat.outfit = plan_.profile.outfit;
    line_ = std::make_unique<HostLine>(std::move(seat), plan_.dial);
    memory_.resize(Game::online_block_bytes(experience.manifest));
    game_ = &Game::join(experience, *line_, plan_.seed, *output_, memory_);
    return true;
}

bool Visit::play(const Controls& controls) {
    if (line_) line_->update();
    if (line_ && line_->state() == HostLine::State::over)
        return output_->error(ProblemId::disconnected, plan_.title, {line_->reason().c_str()});
    if (!game_->tick(std::array{game_->with_camera(0, controls, shoulder_zoom)})) return false;
    if (game_->awaited_scene() != EntryId::none) plan_.download->put_first(game_->awaited_scene());
    return true;
}

bool Visit::tick(const Controls& controls) {
    has_stopped_ = has_stopped_ || !(game_ != nullptr ? play(controls) : go_on_starting(controls.screen));
    return !has_stopped_;
}

}  // namespace ws
