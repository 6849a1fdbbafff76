#pragma once
// Shows that a game runs in this browser as it does on a PC, by playing a replay and comparing its hashes.

#include "core/shell/game.hpp"
#include "delivery/opened.hpp"
#include "ports/web/page_output.hpp"

namespace ws {

class ReplayCheck {
public:
    /// Plays it to its end, or to the first tick that differs, and prints what `ws64 run` does.
    ReplayCheck(std::string_view package_name, Bytes package, std::string_view replay_name, Bytes replay);

    /// A sentence for the player.
    const std::string& verdict() const { return verdict_; }

    /// As the replay left it. Null unless every tick agreed.
    Game* game() const { return game_; }

private:
    Game* play(std::string_view replay_name, Bytes bytes);

    std::vector<Byte> package_;
    MemorySource source_{package_};
    PageOutput output_;
    std::unique_ptr<Opened> opened_;
    std::vector<Byte> memory_;
    std::string verdict_;
    Game* game_ = nullptr;
};

}  // namespace ws
