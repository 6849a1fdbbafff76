#include "ports/bare/rom_games.hpp"

#include "core/session/data_reader.hpp"

namespace ws {

RomGames::RomGames(std::span<const Bytes> packages, Block block, const CameraButtons& shared)
    : packages_(packages.first(std::min<std::size_t>(packages.size(), most_games))),
      block_(block),
      shared_(shared) {
    for (std::size_t place = 0; place < packages_.size(); ++place) {
        Listing& listing = listings_[place];
        read_listing(listing, MemorySource(packages_[place]), "a built-in game", block_);
        if (listing.manifest.id.view() != hub_id) shown_.push_back(&listing);
    }
}

void RomGames::report(const Problem& problem) {
    if (problem.severity == Severity::error && !errors_.full()) errors_.push_back(problem);
}

bool RomGames::start(std::string_view id, const Profile& profile, const Screen& screen) {
    errors_.clear();
    ++era_;
    std::size_t place = 0;
    while (place < packages_.size() && listings_[place].manifest.id.view() != id) ++place;
    if (place == packages_.size()) return error(ProblemId::missing_file, id, {"is not among the games"});

    // The game takes over the reader's scratch, at the end of the block, once the package is open.
    source_ = MemorySource(packages_[place]);
    experience_ = {};
    Arena arena(block_);
    const Block scratch = block_.last(Arena::padded(DataReader::block_bytes()));
    if (!open_experience(experience_, source_, listings_[place].manifest.id.view(), arena, scratch, *this))
        return false;

    // A console has one player, and room for the scenes that one player may have loaded.
    experience_.manifest.players = 1;
    const Block memory = arena.take(Game::block_bytes(experience_.manifest, 1));
    if (memory.empty()) return error(ProblemId::memory_limit, id, {"does not fit in this console's memory"});
    bytes_left_ = arena.left();
    game_ = Game::start(experience_, {.seed = seed_, .screen = screen}, *this, memory, profile);
    running_ = game_ != nullptr;
    return running_;
}

bool RomGames::tick(const Controls& controls) {
    if (!running_) return false;
    const Player& player = game_->session().world().players[0];
    const SceneId scene = player.scene;
    running_ = game_->tick(std::array{game_->with_camera(0, controls, shared_)});
    if (player.scene != scene) ++era_;
    return running_;
}

void RomGames::stop() {
    if (game_ != nullptr) game_->session().finish();
    game_ = nullptr;
    running_ = false;
}

}  // namespace ws
