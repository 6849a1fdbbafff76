#pragma once

#include <string>

#include "core/shell/shell.hpp"
#include "ports/pc/clock.hpp"

namespace ws {

/// What a PC draws over the shell: its keys, the budget meter, and the problems of a game that has no hub to
/// go back to.
class Notices {
public:
    /// While `editing`, the meter shows from the start, and so does each warning.
    Notices(const Games& games, bool editing) : games_(&games), editing_(editing), shows_meter_(editing) {}

    void toggle_meter() { shows_meter_ = !shows_meter_; }
    void note_reload();
    void tell(std::string_view text, Clock::duration time, bool is_warning = false);
    void draw(UiList& ui, const Shell& shell, const Screen& screen);

private:
    void tell_new_warnings();
    void draw_over_game(UiList& ui, const Shell& shell, const Screen& screen);

    const Games* games_;
    bool editing_;
    bool shows_meter_;
    std::optional<Clock::time_point> keys_end_;  ///< Each game starts by naming the keys.
    std::string notice_;
    Clock::time_point notice_end_;
    bool is_warning_ = false;
    std::size_t problems_seen_ = 0;
};

}  // namespace ws
