#pragma once

#include "studio/workshop/build_page.hpp"

namespace ws::worlds {

/// `/worlds/<name>/things`: all that can be placed, over a row of colours.
class ThingsPage final : public Page {
public:
    ThingsPage(ShellContext& shell, BuildPage& build) : Page(shell), build_(&build) {}

private:
    bool load() override;
    void hear_input(InputEvent& event, Phase phase) override;
    void draw(DrawEvent& event, bool on_top) override;

    // Places count through the things, and then the colours.
    int things() const { return static_cast<int>(things_.size()); }
    int places() const { return things() + 1 + static_cast<int>(paints.size()); }
    std::optional<Color> color_at(int place) const;

    int columns() const;
    Rectangle card() const;

    /// Empty for a thing that is scrolled out of sight.
    Rectangle area_of(int place) const;
    void move_focus(Button direction);

    BuildPage* build_;
    std::vector<Thing> things_;
    int focus_ = 0;
    int first_row_ = 0;
};

}  // namespace ws::worlds
