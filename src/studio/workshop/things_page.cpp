#include "studio/workshop/things_page.hpp"

#include "core/ui/font.hpp"
#include "core/ui/theme.hpp"

namespace ws::worlds {
namespace {

constexpr int pitch = 30;
constexpr int most_columns = 12;
constexpr int shown_rows = 5;
constexpr int padding = 6;
constexpr int title_height = 18;
constexpr int swatch_height = 16;

}  // namespace

bool ThingsPage::load() {
    things_ = catalogue_of(build_->editor().project());
    focus_ = build_->wish() == Wish::colors ? things() : 0;
    first_row_ = 0;
    return true;
}

std::optional<Color> ThingsPage::color_at(int place) const {
    return place > things() ? std::optional(paints[place - things() - 1]) : std::nullopt;
}

int ThingsPage::columns() const {
    return std::min((shell().screen.width - 2 * padding) / pitch, most_columns);
}

Rectangle ThingsPage::card() const {
    const int rows = std::min((things() + columns() - 1) / columns(), shown_rows);
    const int width = columns() * pitch + 2 * padding - 2;
    const int height = title_height + rows * pitch + swatch_height + 2 * padding;
    return {(shell().screen.width - width) / 2, (shell().screen.height - height) / 2, width, height};
}

Rectangle ThingsPage::area_of(int place) const {
    const Rectangle inside = inset(card(), padding);
    if (place >= things()) {
        const int width = inside.width / (places() - things());
        return {inside.x + (place - things()) * width, inside.y + inside.height - swatch_height, width - 2,
                swatch_height};
    }
    const int row = place / columns() - first_row_;
    if (row < 0 || row >= shown_rows) return {};
    return {inside.x + place % columns() * pitch, card().y + title_height + row * pitch, pitch - 2,
            pitch - 2};
}

void ThingsPage::move_focus(Button direction) {
    if (direction == Button::left) focus_ = (focus_ + places() - 1) % places();
    if (direction == Button::right) focus_ = (focus_ + 1) % places();
    if (direction == Button::up)
        focus_ = focus_ >= things() ? things() - 1 : std::max(focus_ - columns(), focus_ % columns());
    if (direction == Button::down && focus_ < things()) {
        const bool is_in_last_row = focus_ / columns() == (things() - 1) / columns();
        focus_ = is_in_last_row ? things() : std::min(focus_ + columns(), things() - 1);
    }
    if (focus_ < things())
        first_row_ = std::clamp(first_row_, focus_ / columns() - shown_rows + 1, focus_ / columns());
}

void ThingsPage::hear_input(InputEvent& event, Phase /*phase*/) {
    const MenuPresses& presses = event.presses;
    move_focus(presses.has(Button::zoom_in)    ? Button::up
               : presses.has(Button::zoom_out) ? Button::down
                                               : presses.direction());
    bool is_chosen = presses.has(Button::a);
    for (int place = 0; presses.pointer && place < places(); ++place) {
        if (!contains(area_of(place), *presses.pointer)) continue;
        focus_ = place;
        is_chosen = is_chosen || presses.click;
    }
    Hotbar& hotbar = build_->editor().hotbar;
    if (is_chosen) focus_ < things() ? hotbar.take(things_[focus_]) : void(hotbar.color = color_at(focus_));
    const bool is_dismissed =
        presses.has(Button::c) || (presses.click && presses.pointer && !contains(card(), *presses.pointer));
    if (is_chosen || is_dismissed) shell().lens->go("..");
}

void ThingsPage::draw(DrawEvent& event, bool /*on_top*/) {
    UiList& ui = *event.ui;
    draw_panel(ui, card(), theme::night);
    const std::string_view colour_title =
        color_at(focus_) ? "Build and paint in this colour" : "Each thing's own colour";
    draw_wrapped(ui, inset(card(), padding), focus_ < things() ? things_[focus_].title : colour_title,
                 theme::ink, Align::center);
    for (int place = 0; place < places(); ++place) {
        const Rectangle area = area_of(place);
        if (place >= things()) {
            draw_swatch(ui, area, color_at(place));
        } else if (area.width != 0) {
            draw_panel(ui, area, place == focus_ ? theme::blue : theme::dusk);
            build_->icons().draw(ui, area, things_[place], {});
        }
    }
    draw_focus_ring(ui, area_of(focus_));
}

}  // namespace ws::worlds
