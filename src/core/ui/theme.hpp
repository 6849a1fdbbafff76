#pragma once
// The engine's one palette for menus, and the shapes that they are made of.

#include "core/ui/ui_list.hpp"

namespace ws {

namespace theme {
inline constexpr Color ink{250, 247, 238};
inline constexpr Color faint_ink{172, 180, 210};
inline constexpr Color night{24, 26, 54};
inline constexpr Color dusk{52, 58, 104};
inline constexpr Color blue{63, 120, 228};
inline constexpr Color grey{96, 100, 124};
inline constexpr Color red{232, 72, 72};
inline constexpr Color amber{255, 200, 64};
inline constexpr Color green{104, 214, 112};
}  // namespace theme

constexpr Rectangle inset(const Rectangle& area, int margin) {
    return {area.x + margin, area.y + margin, area.width - 2 * margin, area.height - 2 * margin};
}

/// A rectangle with its corners clipped.
void draw_panel(UiList& list, const Rectangle& area, Color color, Opacity opacity = Opacity::full);

/// A raised key. With the focus it is brighter and has a ring round it.
void draw_key(UiList& list, const Rectangle& area, Color color, bool focused);

void draw_focus_ring(UiList& list, const Rectangle& area);

enum class Align : Byte { left, center, right };

/// Of text that is wrapped at `width`.
Vec2 wrapped_size(std::string_view text, int width);

/// Wraps text at the area's width, starting at its top.
void draw_wrapped(UiList& list, const Rectangle& area, std::string_view text, Color color,
                  Align align = Align::left);

/// Text on a dark panel whose bottom edge has its middle at `foot`. Returns the panel.
Rectangle draw_bubble(UiList& list, Vec2 foot, int most_width, std::string_view text,
                      Color color = theme::ink);

}  // namespace ws
