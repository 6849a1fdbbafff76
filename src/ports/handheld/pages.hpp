#pragma once
// What the DS and the 3DS show on their lower screens. It is all opaque rectangles and glyphs.

#include "core/base/text.hpp"
#include "core/input/actions.hpp"
#include "core/ui/theme.hpp"

namespace ws {

inline constexpr int heading_height = 30;

/// Covers the screen with the background, and a band for a heading.
void draw_backdrop(UiList& list, Vec2 screen);

/// Twice the size of the font. `middle` is that of the capitals.
void draw_large_text(UiList& list, Vec2 middle, std::string_view text, Color color);

/// A heading and a paragraph.
void draw_notice(UiList& list, Vec2 screen, std::string_view heading, Color color, std::string_view text);

/// What a button does now.
struct Hint {
    Text<31> label;
    Text<Actions::name_bytes> meaning;
    Color color = theme::grey;
    Buttons buttons = 0;  ///< None for a pad or a stick.
};
using Hints = FixedVector<Hint, 12>;

/// It changes when the bindings do, and is 0 for null.
std::uint32_t hash_of_bindings(const Actions* actions);

Text<31> name_buttons(Buttons buttons);

/// For the game's own actions and the camera buttons that they leave, or for a menu if `actions` is null.
Hints hints_for(const Actions* actions, std::string_view mover, const Hint& look,
                const CameraButtons& camera);

Rectangle area_of_hint(Vec2 screen, int place, int count);

/// `footnote` says where saves go.
void draw_help(UiList& list, Vec2 screen, const Hints& hints, std::string_view footnote, bool is_warning);

}  // namespace ws
