#pragma once
// The games in a console's image and on its card. One block holds whichever is being played.

#include "core/package/library.hpp"
#include "core/session/replay.hpp"
#include "ports/bare/console.hpp"

namespace ws {

class ConsoleGames final : public Games, public Output, Hardware {
public:
    /// All three outlive it. A card's game stands in for one in the image that has its id.
    ConsoleGames(Console& console, const Library& library, Block block);

    std::span<const Listing* const> listings() const override { return {shown_.begin(), shown_.end()}; }
    bool start(std::string_view id, const Profile& profile, const Screen& screen) override;
    bool tick(const Controls& controls) override;
    void stop() override;
    Game* game() const override { return game_; }
    bool is_running() const override { return running_; }
    std::span<const Problem> problems() const override { return {errors_.begin(), errors_.end()}; }

    /// Starts the game that a replay was recorded with, as it was started then.
    bool start(const ReplayHeader& replay);

    /// A console has no clock to seed games from, so whatever varies is stirred in.
    void stir(std::uint32_t noise) { seed_ += noise; }

    /// Of the block, while this game is played.
    std::size_t bytes_left() const { return bytes_left_; }

    /// The last line that a script has printed since the call before.
    Text<40> take_printed() { return std::exchange(printed_, {}); }

    void print(std::string_view line) override;
    void report(const Problem& problem) override;

private:
    struct Known {
        Listing listing;
        const LibraryFile* file = nullptr;  ///< Null for one on the card.
        int on_card = 0;
        Text<63> file_name;
    };

    void add(const LibraryFile* file, int on_card, std::string_view file_name);
    const Source& source_of(const Known& known);
    bool start(const Known& known, SessionOptions options, const Profile& profile);

    Variant variant() const override { return console_->traits().variant; }
    Voices* voices() override { return console_->voices(); }
    void release_assets() override;

    Console* console_;
    Block block_;
    FixedVector<const Known*, most_console_packages> known_;
    FixedVector<const Listing*, most_console_packages> shown_;

    Experience experience_;
    Game* game_ = nullptr;
    bool running_ = false;
    FixedVector<Problem, 3> errors_;
    Text<40> printed_;
    std::uint32_t seed_ = 1;
    std::size_t bytes_left_ = 0;
};

}  // namespace ws
