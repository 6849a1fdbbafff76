#pragma once
// The games of a console whose packages lie in its memory. One block holds whichever is being played.

#include "core/shell/games.hpp"

namespace ws {

class RomGames final : public Games, Output {
public:
    static constexpr int most_games = 8;

    /// The packages and the block outlive it. `shared` are the buttons that also work the camera.
    RomGames(std::span<const Bytes> packages, Block block, const CameraButtons& shared);

    std::span<const Listing* const> listings() const override { return {shown_.begin(), shown_.end()}; }
    bool start(std::string_view id, const Profile& profile, const Screen& screen) override;
    bool tick(const Controls& controls) override;
    void stop() override;
    Game* game() const override { return game_; }
    bool is_running() const override { return running_; }
    std::span<const Problem> problems() const override { return {errors_.begin(), errors_.end()}; }

    /// A console has no clock to seed games from, so its port stirs in whatever varies.
    void stir(std::uint32_t noise) { seed_ += noise; }

    /// Changes whenever textures may have moved: with each game, and with each scene that is shown.
    int era() const { return era_; }

    /// Of the block, while this game is played.
    std::size_t bytes_left() const { return bytes_left_; }

private:
    void print(std::string_view /*line*/) override {}
    void report(const Problem& problem) override;

    std::span<const Bytes> packages_;
    Block block_;
    CameraButtons shared_;
    std::array<Listing, most_games> listings_;  ///< One for each package.
    FixedVector<const Listing*, most_games> shown_;

    MemorySource source_{{}};
    Experience experience_;
    Game* game_ = nullptr;
    bool running_ = false;
    FixedVector<Problem, 3> errors_;
    std::uint32_t seed_ = 1;
    int era_ = 0;
    std::size_t bytes_left_ = 0;
};

}  // namespace ws
