#pragma once
// One game that is played while it is downloaded: alone, or in a seat on a host.

#include "core/shell/games.hpp"
#include "delivery/download.hpp"
#include "delivery/opened.hpp"
#include "online/host_line.hpp"

namespace ws {

class Visit {
public:
    struct Plan {
        std::shared_ptr<Download> download;
        std::string file_name;  ///< For messages, like the title.
        std::string title;
        Profile profile;
        std::uint32_t seed = 0;

        Storage* saves = nullptr;  ///< Alone.
        SeatRequest seat;          ///< With `dial`, on a host.
        HostLine::Dial dial;
    };

    /// The output outlives it.
    Visit(Plan plan, Output& output) : plan_(std::move(plan)), output_(&output) {}
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    /// Stores its saves, or gives up its seat.
    ~Visit();

    /// Until the game has started, it goes as far as what has arrived allows. False once it has stopped, for
    /// a reason that has been reported.
    [[nodiscard]] bool tick(const Controls& controls);

    Game* game() const { return game_; }
    bool is_running() const { return game_ != nullptr && !has_stopped_; }
    std::optional<Awaited> awaited() const;
    void retry() const { plan_.download->retry(); }

    /// Null until it dials.
    const HostLine* line() const { return line_.get(); }

private:
    bool go_on_starting(const Screen& screen);
    bool play(const Controls& controls);

    Plan plan_;
    Output* output_;
    std::unique_ptr<Opened> opened_;
    std::unique_ptr<HostLine> line_;
    std::vector<Byte> memory_;
    Game* game_ = nullptr;
    bool has_stopped_ = false;
};

}  // namespace ws
