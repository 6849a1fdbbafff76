#pragma once
// The build mode's rules: what each thing that a builder asks for does. It knows no device and draws nothing.

#include "studio/build/company.hpp"
#include "studio/build/gesture.hpp"
#include "studio/build/rover.hpp"

namespace ws::worlds {

enum class Deed : Byte {
    press,
    press_to_add,  ///< With the wrench, it keeps the selection.
    release,
    cancel,
    raise,  ///< Lifts a gesture, or else flies ahead.
    lower,
    turn,
    paint,  ///< Until `stop_painting`, all that the pointer passes over.
    stop_painting,
    pick,
    erase,
    copy,
    cut,
    paste,
    undo,
    redo,
    walk,
};

class Editor {
public:
    /// The project outlives it.
    explicit Editor(Project& project);

    Project& project() const { return *project_; }
    Site& site() const { return *site_; }
    void enter(const std::string& room);

    /// Rises each time that `site` is another.
    int entries() const { return entries_; }

    Rover rover;
    Hotbar hotbar;
    Selection selection;

    /// Call it whenever the pointer or the camera has moved, and before any deed.
    void point(Spot spot, Viewport viewport, Fraction between_ticks = whole);
    void act(Deed deed);
    void tick(const Steering& steering, const Profile& profile);

    /// The next press only gives the place that it points at, where a player could stand.
    void ask_for_place(std::function<void(Vec3)> then) { wants_place_ = std::move(then); }
    bool wants_place() const { return wants_place_ != nullptr; }

    /// Whether a click on what was selected has asked for its properties, since the last call.
    bool take_wish_for_properties() { return std::exchange(wants_properties_, false); }

    void tell(std::string text);

    /// Empty once it has been shown for long enough.
    std::string_view notice() const { return notice_ticks_ > 0 ? std::string_view(notice_) : ""; }

    const Aim& aim() const { return aim_; }
    const Gesture* gesture() const { return gesture_.get(); }
    bool is_busy() const { return gesture_ || is_painting_; }
    const Company& company() const { return company_; }

    bool is_pointing_at_selection() const;

    /// The one that the pointer is on.
    std::optional<Handle> handle() const;

    /// The box that the held block would go in, if the button were pressed or let go now.
    std::optional<CellBox> cells_to_fill() const;

    /// The held actor, where a press would put it.
    Placed actor_in_hand() const;

private:
    void catch_up();
    void press(bool adds);
    void press_wrench(bool adds);
    void release();
    void cancel();
    void turn_held_or_selected();
    void paint_pointed();
    void pick();
    void paste_clipping();
    void undo(bool again);

    /// The selection, or else what is pointed at.
    Selection target() const;
    Selection pointed() const;

    /// Tells who has one of them, if anyone else does.
    bool is_free(const Selection& things);

    Project* project_;
    std::unique_ptr<Site> site_;
    int entries_ = 0;
    Company company_;
    Clipping clipping_;

    Sight sight_{{}, {}};
    Spot spot_;
    Ray ray_;
    Aim aim_;

    std::unique_ptr<Gesture> gesture_;
    int lift_ = 0;
    std::optional<Vec3>
        click_on_selection_;  ///< Where the ray ended, for as long as it has stayed near there.
    bool is_painting_ = false;
    bool wants_properties_ = false;
    std::function<void(Vec3)> wants_place_;

    std::string notice_;
    Tick notice_ticks_ = 0;
};

/// Where a point is in a picture, if it is.
std::optional<Spot> spot_of(const Sight& sight, Vec3 point);

}  // namespace ws::worlds
