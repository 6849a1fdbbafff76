#include "ports/handheld/pages.hpp"

#include "core/ui/font.hpp"

namespace ws {
namespace {

constexpr int most_rows = 6;
constexpr int footer_height = 18;

void draw_hint(UiList& list, const Rectangle& area, const Hint& hint) {
    const Rectangle key{area.x, area.y, std::max(38, text_width(hint.label.view()) + 8), area.height};
    const int top = area.y + (area.height - capital_height) / 2;
    draw_panel(list, area, theme::dusk);
    draw_key(list, key, hint.color, false);
    draw_wrapped(list, {key.x, top - 1, key.width, 0}, hint.label.view(), theme::ink, Align::center);
    std::string_view meaning = hint.meaning.view();
    draw_text(list, key.x + key.width + 6, top, take_line(meaning, area.width - key.width - 8), theme::ink);
}

void draw_heading(UiList& list, int width) {
    constexpr Color blocks[] = {theme::red, theme::amber, theme::green, theme::blue};
    draw_large_text(list, {width / 2, heading_height / 2 - 1}, "workshop64", theme::amber);
    for (int place = 0; place < 4; ++place) {
        for (const int x : {8 + 13 * place, width - 19 - 13 * place})
            draw_key(list, {x, 9, 11, 13}, blocks[place], false);
    }
}

}  // namespace

void draw_backdrop(UiList& list, Vec2 screen) {
    list.add_rectangle({0, 0, screen.x, heading_height}, theme::dusk);
    list.add_rectangle({0, heading_height, screen.x, screen.y - heading_height}, theme::night);
}

void draw_large_text(UiList& list, Vec2 middle, std::string_view text, Color color) {
    int left = middle.x - text_width(text);
    for (const char letter : text) {
        const Glyph& glyph = glyph_of(glyph_for(static_cast<Byte>(letter)));
        for (int row = 0; row < glyph_height; ++row) {
            for (int x = 0; x < glyph.width; ++x) {
                if ((glyph.rows[row] >> x & 1) != 0)
                    list.add_rectangle({left + 2 * x, middle.y - capital_height + 2 * row, 2, 2}, color);
            }
        }
        left += 2 * (glyph.width + 1);
    }
}

void draw_notice(UiList& list, Vec2 screen, std::string_view heading, Color color, std::string_view text) {
    draw_backdrop(list, screen);
    draw_large_text(list, {screen.x / 2, heading_height / 2}, heading, color);
    draw_wrapped(list, {16, heading_height + 16, screen.x - 32, 0}, text, theme::ink);
}

std::uint32_t hash_of_bindings(const Actions* actions) {
    std::uint32_t hash = 0;
    for (int action = 0; actions != nullptr && action < actions->count(); ++action)
        hash = hash * 65599 + actions->buttons(action) + 1;
    return hash;
}

Text<31> name_buttons(Buttons buttons) {
    constexpr std::string_view names[] = {"↑", "↓", "←", "→", "A", "B", "Y", "X", "L", "R"};
    Text<31> text;
    for (auto place = static_cast<int>(std::size(names)); place-- > 0;) {
        if ((buttons >> place & 1) != 0) text.append({text.empty() ? "" : "+", names[place]});
    }
    return text;
}

Hints hints_for(const Actions* actions, std::string_view mover, const Hint& look,
                const CameraButtons& camera) {
    Hints hints;
    hints.push_back({{mover}, {"move"}});
    if (actions == nullptr) {
        hints.push_back({{"A"}, {"choose"}, theme::green, bit(Button::a)});
        hints.push_back({{"B"}, {"go back"}, theme::red, bit(Button::b)});
        return hints;
    }
    hints.push_back({{"Start"}, {"menu"}, theme::grey, bit(Button::menu)});
    for (int action = 0; action < actions->count() && !hints.full(); ++action) {
        if (const Buttons buttons = actions->buttons(action); buttons != 0)
            hints.push_back({name_buttons(buttons), {actions->name(action)}, theme::blue, buttons});
    }
    const auto plain = [](Buttons buttons, std::string_view meaning) {
        return Hint{name_buttons(buttons), {meaning}, theme::grey, buttons};
    };
    for (const Hint& hint : {look, plain(camera.mode, "camera"), plain(camera.zoom_in, "zoom in"),
                             plain(camera.zoom_out, "zoom out")}) {
        if ((actions->bound() & hint.buttons) == 0 && !hints.full()) hints.push_back(hint);
    }
    return hints;
}

Rectangle area_of_hint(Vec2 screen, int place, int count) {
    const Vec2 pitch{screen.x / 2 - 4, (screen.y - heading_height - footer_height) / most_rows - 1};
    const int across = count > most_rows / 2 ? 2 : 1;
    const int rows = (count + across - 1) / across;
    const Vec2 corner{(screen.x - across * pitch.x) / 2 + 2,
                      (heading_height + screen.y - footer_height - rows * pitch.y) / 2 + 2};
    return {corner.x + place % across * pitch.x, corner.y + place / across * pitch.y, pitch.x - 4,
            pitch.y - 4};
}

void draw_help(UiList& list, Vec2 screen, const Hints& hints, std::string_view footnote, bool is_warning) {
    draw_backdrop(list, screen);
    draw_heading(list, screen.x);
    for (int place = 0; place < hints.size(); ++place)
        draw_hint(list, area_of_hint(screen, place, hints.size()), hints[place]);
    draw_wrapped(list, {0, screen.y - footer_height + 4, screen.x, 0}, footnote,
                 is_warning ? theme::amber : theme::faint_ink, Align::center);
}

}  // namespace ws
