#include "ports/ds/touch_keyboard.hpp"

#include "core/ui/font.hpp"
#include "core/ui/theme.hpp"
#include "ports/ds/lower_screen.hpp"
#include "ports/ds/registers.hpp"

namespace ws::ds {
namespace {

constexpr Vec2 corner{3, heading_height + 4};
constexpr Vec2 pitch{25, 31};
constexpr Rectangle field{4, 6, 192, 18};

struct Key {
    char plain = 0;
    char shifted = 0;
    Rectangle area;  ///< With the gap around it, so that no touch falls between two keys.
};

/// The engine's own layout, and one to cancel.
constexpr auto keys = [] {
    std::array<Key, 45> table{{{typed_escape, typed_escape, {201, 3, 52, 25}}}};
    std::size_t count = 1;
    for (int y = 0; y < Keyboard::rows; ++y) {
        for (int x = 0; x < Keyboard::columns; ++x) {
            const char plain = Keyboard::layouts[0][y][x];
            if (plain != table[count - 1].plain)
                table[count++] = {plain,
                                  Keyboard::layouts[1][y][x],
                                  {corner.x + x * pitch.x, corner.y + y * pitch.y, 0, pitch.y}};
            table[count - 1].area.width += pitch.x;
        }
    }
    return table;
}();

void draw_field(UiList& list, std::string_view text) {
    constexpr int margin = 5;
    while (text_width(text) > field.width - 2 * margin) text.remove_prefix(1);
    draw_panel(list, field, theme::ink);
    draw_text(list, field.x + margin, field.y + margin, text, theme::night);
}

void draw_touch_key(UiList& list, const Rectangle& area, char letter, bool is_usable, bool is_lit) {
    const Color special = letter == typed_enter    ? theme::green
                          : letter == typed_escape ? theme::red
                                                   : theme::blue;
    const Rectangle box = inset(area, 1);
    list.add_rectangle(area, area.y < heading_height ? theme::dusk : theme::night);
    draw_key(list, box, letter < ' ' ? special : theme::dusk, is_lit);
    const Color ink = is_usable ? theme::ink : theme::grey;
    const Vec2 middle{box.x + box.width / 2, box.y + box.height / 2 - 1};
    const std::string_view label = letter == typed_escape ? "Cancel" : Keyboard::label_of(letter);
    if (label.size() == 1) return draw_large_text(list, middle, label, ink);
    draw_wrapped(list, {box.x, middle.y - capital_height / 2, box.width, 0}, label, ink, Align::center);
}

}  // namespace

char TouchKeyboard::update(const Keyboard& keyboard, const Pen& pen) {
    char typed = 0;
    if (!pen.is_down) look_.pressed = 0;
    for (const Key& key : keys) {
        if (!pen.tap || !contains(key.area, *pen.tap)) continue;
        const char letter = look_.shifted ? key.shifted : key.plain;
        if (letter >= ' ' && !keyboard.allows(letter)) break;
        look_.pressed = key.plain;
        look_.shifted = letter == Keyboard::shift_key && !look_.shifted;
        if (letter != Keyboard::shift_key) typed = letter;
    }
    look_.text_hash = 0;
    for (const char letter : keyboard.text()) look_.text_hash = look_.text_hash * 65599 + letter;
    if (shown_ != look_) paint(keyboard);
    return typed;
}

/// Not inlined, so that the list is on the stack only while it is needed.
[[gnu::noinline]] void TouchKeyboard::paint(const Keyboard& keyboard) {
    UiList list;
    if (!shown_) draw_backdrop(list, lower_size);
    draw_field(list, keyboard.text());
    for (const Key& key : keys) {
        if (shown_ && shown_->shifted == look_.shifted && key.plain != shown_->pressed &&
            key.plain != look_.pressed)
            continue;
        const char letter = look_.shifted ? key.shifted : key.plain;
        draw_touch_key(list, key.area, letter, letter < ' ' || keyboard.allows(letter),
                       letter == Keyboard::shift_key ? look_.shifted : key.plain == look_.pressed);
    }
    paint_below(list);
    shown_ = look_;
}

}  // namespace ws::ds
