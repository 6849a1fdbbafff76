#include "ports/ds/help.hpp"

#include "ports/ds/buttons.hpp"
#include "ports/ds/lower_screen.hpp"

namespace ws::ds {

void Help::show(const Actions* actions) {
    const std::uint32_t hash = hash_of_bindings(actions);
    if (std::exchange(shown_, hash) != hash) paint(actions);
}

/// Not inlined, so that the list is on the stack only while it is needed.
[[gnu::noinline]] void Help::paint(const Actions* actions) const {
    const Hint look{{name_buttons(look_button), "+Pad"}, {"look"}, theme::grey, look_button};
    Hints hints = hints_for(actions, "Pad", look, camera_buttons);
    if (actions != nullptr && shares_zoom_with_use(*actions) && !hints.full())
        hints.push_back({{"Hold Y"}, {"zoom out"}});
    UiList list;
    draw_help(list, lower_size, hints, footnote_, is_warning_);
    paint_below(list);
}

}  // namespace ws::ds
