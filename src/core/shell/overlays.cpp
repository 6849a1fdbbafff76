#include "core/shell/overlays.hpp"

#include <algorithm>

#include "core/ui/font.hpp"

namespace ws {
namespace {

constexpr Color ink{250, 247, 238};
constexpr Color faint_ink{172, 180, 210};
constexpr Color night{24, 26, 54};
constexpr Color red{232, 72, 72};
constexpr Color amber{255, 200, 64};
constexpr Color green{104, 214, 112};
constexpr int padding = 6;

/// A rectangle with its corners clipped.
void draw_panel(UiList& ui, const Rectangle& area, Color color, Opacity opacity) {
    ui.add_rectangle({area.x + 1, area.y, area.width - 2, 1}, color, opacity);
    ui.add_rectangle({area.x, area.y + 1, area.width, area.height - 2}, color, opacity);
    ui.add_rectangle({area.x + 1, area.y + area.height - 1, area.width - 2, 1}, color, opacity);
}

int wrapped_height(std::string_view text, int width) {
    int height = 0;
    for (; !text.empty(); height += line_height) take_line(text, width);
    return height;
}

/// Returns the line below it.
int draw_wrapped(UiList& ui, int x, int y, int width, std::string_view text, Color color) {
    for (; !text.empty(); y += line_height) draw_text(ui, x, y, take_line(text, width), color);
    return y;
}

}  // namespace

void draw_problems(UiList& ui, Viewport viewport, std::span<const Problem> problems,
                   std::string_view advice) {
    constexpr int banner = line_height + padding;
    const int width = std::min(viewport.width - 4 * padding, 340);
    const int text_room = width - 2 * padding;
    int height = banner + line_height + 2 * padding;
    std::size_t shown = 0;
    for (; shown < problems.size(); ++shown) {
        const int more = wrapped_height(problems[shown].place.view(), text_room) +
                         wrapped_height(problems[shown].message.view(), text_room) + padding;
        if (shown > 0 && height + more > viewport.height - 2 * padding) break;
        height += more;
    }

    const int left = (viewport.width - width) / 2;
    const int top = (viewport.height - height) / 2;
    ui.add_rectangle({0, 0, viewport.width, viewport.height}, night, Opacity::half);
    draw_panel(ui, {left, top, width, height}, night, Opacity::full);
    draw_panel(ui, {left, top, width, banner}, red, Opacity::full);
    Text<48> title{problems.size(), problems.size() == 1 ? " problem" : " problems"};
    if (shown < problems.size()) title.append({", ", shown, " shown"});
    draw_text(ui, left + padding, top + padding - 1, title.view(), ink, TextShadow::drop);
    int y = top + banner + padding;
    for (const Problem& problem : problems.first(shown)) {
        y = draw_wrapped(ui, left + padding, y, text_room, problem.place.view(), amber);
        y = draw_wrapped(ui, left + padding, y, text_room, problem.message.view(), ink) + padding;
    }
    draw_text(ui, left + padding, y, advice, faint_ink);
}

void draw_meter(UiList& ui, Viewport viewport, std::span<const Budget> budgets) {
    constexpr int width = 132;
    constexpr int row = line_height + 2;
    constexpr int margin = 4;
    const int left = viewport.width - width - margin;
    const int room = width - 2 * margin;
    draw_panel(ui, {left, margin, width, static_cast<int>(budgets.size()) * row + 2 * margin - 1}, night,
               Opacity::half);
    int y = 2 * margin;
    for (const Budget& budget : budgets) {
        const Text<32> use = describe_use(budget);
        const int filled = std::min(scale(budget.used, room, budget.limit), room);
        Color color = budget.used > budget.limit / 4 * 3 ? amber : green;
        if (budget.used > budget.limit) color = red;
        draw_text(ui, left + margin, y, budget.name, ink);
        draw_text(ui, left + margin + room - text_width(use.view()), y, use.view(), color);
        ui.add_rectangle({left + margin, y + glyph_height, room, 1}, night, Opacity::half);
        ui.add_rectangle({left + margin, y + glyph_height, filled, 1}, color);
        y += row;
    }
}

void draw_notice(UiList& ui, Viewport viewport, std::string_view text, bool is_warning) {
    const int room = std::min(text_width(text), viewport.width - 4 * padding);
    const int height = wrapped_height(text, room) + padding;
    const Rectangle area{(viewport.width - room) / 2 - padding, viewport.height - height - padding,
                         room + 2 * padding, height};
    draw_panel(ui, area, night, Opacity::three_quarters);
    draw_wrapped(ui, area.x + padding, area.y + padding - 2, room, text, is_warning ? amber : ink);
}

}  // namespace ws
