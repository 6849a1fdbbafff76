#include "ports/web/replay_check.hpp"

#include "core/session/replay.hpp"
#include "delivery/hex.hpp"

namespace ws {
namespace {

std::string hex_of(std::uint64_t number) {
    std::array<Byte, sizeof number> bytes{};
    for (Byte& byte : bytes) byte = static_cast<Byte>(number = std::rotl(number, 8));
    return to_hex(bytes);
}

}  // namespace

ReplayCheck::ReplayCheck(std::string_view package_name, Bytes package, std::string_view replay_name,
                         Bytes replay)
    : package_(package.begin(), package.end()), opened_(Opened::from(source_, package_name, output_)) {
    if (opened_) game_ = play(replay_name, replay);
    if (game_ == nullptr) verdict_ = PageOutput::line_of(output_.errors.front());
}

Game* ReplayCheck::play(std::string_view replay_name, Bytes bytes) {
    const auto refuse = [&](ProblemId id, Pieces message) {
        output_.error(id, replay_name, message);
        return nullptr;
    };
    ReplayReader replay;
    if (!replay.open(bytes, replay_name, output_)) return nullptr;
    const ReplayHeader& header = replay.header();
    const Experience& experience = opened_->experience;
    if (header.content != experience.package.header().content_hash ||
        header.players > experience.manifest.players)
        return refuse(ProblemId::bad_replay, {"was not recorded with ", experience.package.file_name()});

    memory_.resize(Game::block_bytes(header.players));
    Game* game =
        Game::start(experience, {.seats = header.players, .seed = header.seed, .screen = header.screen},
                    output_, memory_);
    if (game == nullptr) return nullptr;
    for (Tick tick = 0; tick < header.ticks; ++tick) {
        const ReplayTick& recorded = replay.next();
        if (!game->tick(std::span(recorded.controls).first(header.players))) return nullptr;
        if (recorded.hash != static_cast<std::uint32_t>(game->session().hash()))
            return refuse(ProblemId::replay_mismatch,
                          {"the state first differs from the replay at tick ", tick});
    }
    const std::string hash = hex_of(game->session().hash());
    output_.print(Text<64>{"ticks=", header.ticks, " hash=", std::string_view(hash)}.view());
    verdict_ = Text<300>{replay_name, ": all ", header.ticks, " ticks play as they were recorded"}.view();
    return game;
}

}  // namespace ws
