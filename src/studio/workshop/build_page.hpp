#pragma once
// `/worlds/<name>`: the room, its HUD, and the controller's way of building. `Hands` is the mouse's and the
// keyboard's.

#include "studio/build/meter.hpp"
#include "studio/build/picture.hpp"
#include "studio/workshop/hud.hpp"
#include "studio/workshop/workbench.hpp"

namespace ws::worlds {

class BuildPage final : public Page {
public:
    BuildPage(ShellContext& shell, Workbench& bench) : Page(shell), bench_(&bench) {}

    /// Whether it has the input, and not a menu over it.
    bool is_in_front() const;

    Editor& editor() const { return *bench_->editor(); }
    Icons& icons() { return *icons_; }

    // From the mouse and the keyboard, while it is in front.
    void point_at(Vec2 pointer);
    void act(Deed deed);
    Steering held_keys;

    void grant(Wish wish);

    /// What the page that is opening was asked for.
    Wish wish() const { return wish_; }

private:
    /// All that lasts as long as the editor stays in one room.
    struct View {
        explicit View(const Editor& editor) : picture(editor), entry(editor.entries()) {}
        Picture picture;
        Meter meter;
        int entry;
    };

    bool load() override;
    void unload() override;
    void hear_input(InputEvent& event, Phase phase) override;
    void draw(DrawEvent& event, bool on_top) override;

    void aim(Fraction between_ticks = whole);
    void press(Button button);
    void save_folder();

    Workbench* bench_;
    std::unique_ptr<View> view_;
    std::unique_ptr<Icons> icons_;
    Vec2 pointer_;
    bool has_pad_ = false;
    bool shows_help_ = false;
    Wish wish_ = Wish::menu;
    int changes_seen_ = 0;  ///< So that a save which fails is not tried again until something is different.

    Buttons held_ = 0;
    Buttons spent_ = 0;  ///< Held since another page had the input.
};

}  // namespace ws::worlds
