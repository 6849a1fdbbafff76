#include "core/ui/toasts.hpp"

#include "core/ui/button_icons.hpp"
#include "core/ui/theme.hpp"

namespace ws {

void Toasts::show(std::string_view text, Tick now) {
    std::copy(toasts_.begin() + 1, toasts_.end(), toasts_.begin());
    toasts_.back() = {{text}, now};
}

void Toasts::draw(UiList& list, const Screen& screen, Tick now) const {
    constexpr int widest = 240;
    constexpr int margin = 5;
    int top = 26;  // Below a line of HUD.
    for (const Toast& toast : toasts_) {
        const Tick age = now - toast.start;
        if (toast.text.empty() || age >= 2 * ticks_per_second + toast.text.size()) continue;
        const ShownText shown = with_icons(toast.text.view(), screen.style);
        const int height = wrapped_size(shown.view(), widest - 2 * margin).y + margin;
        draw_bubble(list, {screen.width / 2, top + height - std::max(4 - 2 * age, 0)}, widest, shown.view());
        top += height + 2;
    }
}

}  // namespace ws
