#include "studio/workshop/hud.hpp"

#include <fmt/format.h>

#include "core/ui/font.hpp"
#include "core/ui/theme.hpp"

namespace ws::worlds {
namespace {

constexpr int margin = 4;
constexpr int meter_width = 84;

/// The hotbar's slots lie between the catalogue's button and the colour's.
Rectangle area_of(Wish wish, const Screen& screen) {
    if (wish == Wish::play) return {screen.width - margin - meter_width, margin + 21, 40, 13};
    if (wish == Wish::menu) return {screen.width - margin - 41, margin + 21, 41, 13};
    const int pitch = std::min(29, (screen.width - 2 * margin) / (Hotbar::size + 2));
    const int left = (screen.width - pitch * Hotbar::size) / 2;
    const int top = screen.height - margin - pitch + 1;
    if (wish == Wish::things) return {left - pitch + 2, top + 3, pitch - 7, pitch - 7};
    if (wish == Wish::colors) return {left + Hotbar::size * pitch + 4, top + 3, pitch - 7, pitch - 7};
    return {left + static_cast<int>(wish) * pitch, top, pitch - 1, pitch - 1};
}

void draw_centred(UiList& ui, const Rectangle& area, std::string_view text, Color color) {
    draw_text(ui, area.x + (area.width - text_width(text) + 1) / 2,
              area.y + (area.height - capital_height) / 2, text, color, TextShadow::drop);
}

void draw_slot(UiList& ui, const Screen& screen, const Hud& hud, int slot) {
    const Rectangle area = area_of(static_cast<Wish>(slot), screen);
    const bool is_held = slot == hud.editor.hotbar.slot();
    draw_key(ui, area, is_held ? theme::blue : theme::dusk, is_held);
    hud.icons.draw(ui, area, hud.editor.hotbar[slot], hud.editor.hotbar.color);
    if (!hud.has_pad)
        draw_text(ui, area.x + 2, area.y + 2, std::to_string((slot + 1) % 10), theme::ink, TextShadow::drop);
}

std::string hint_of(const Hud& hud) {
    const Editor& editor = hud.editor;
    const Hotbar& hotbar = editor.hotbar;
    const std::string_view turn_key = hud.has_pad ? "Ⓒ" : "R";
    if (editor.wants_place()) return "Point at the place, and choose it";
    if (editor.gesture() != nullptr)
        return fmt::format("{}   {} for more or less", editor.gesture()->caption(),
                           hud.has_pad ? "Ⓛ Ⓡ" : "Wheel");
    if (hotbar.holds(wrench)) {
        return editor.selection.empty() ? "Wrench: choose or drag to select"
                                        : "Drag it to move it, or choose it again for its properties";
    }
    if (hotbar.holds(spaxel)) return "Spaxel: choose or drag to mine";
    if (hotbar.holds(vbrush)) {
        constexpr std::string_view forms[] = {"box", "sphere", "line"};
        return fmt::format("Vbrush: drag to {} a {}.  {} changes it", hotbar.brush.carves ? "carve" : "add",
                           forms[static_cast<int>(hotbar.brush.form)], turn_key);
    }
    return hotbar.held().title;
}

void draw_meter(UiList& ui, const Screen& screen, RoomUse use) {
    const Budget parts{"Parts", use.parts, limits::parts};
    const Budget nodes{"Nodes", use.nodes, limits::nodes};
    const Budget& worst = nodes.used * parts.limit > parts.used * nodes.limit ? nodes : parts;
    const Color color = worst.used > worst.limit           ? theme::red
                        : worst.used > worst.limit * 3 / 4 ? theme::amber
                                                           : theme::green;
    const Rectangle panel{screen.width - margin - meter_width, margin, meter_width, 19};
    const Rectangle area = inset(panel, 3);
    const Text<32> figures = describe_use(worst);
    draw_panel(ui, panel, theme::night, Opacity::three_quarters);
    draw_text(ui, area.x, area.y, worst.name, theme::ink);
    draw_text(ui, area.x + area.width - text_width(figures.view()), area.y, figures.view(), color);
    ui.add_rectangle({area.x, area.y + line_height, area.width, 3}, theme::dusk);
    ui.add_rectangle(
        {area.x, area.y + line_height, std::min(scale(worst.used, area.width, worst.limit), area.width), 3},
        color);
}

std::pair<std::string, Color> connection_of(const Editor& editor) {
    const std::size_t others = editor.company().others().size();
    switch (editor.project().sharing()->state()) {
    case Sharing::State::connecting: return {"Connecting...", theme::faint_ink};
    case Sharing::State::online:
        return {others == 0 ? "Online" : fmt::format("Online with {} more", others), theme::green};
    case Sharing::State::offline: return {"Offline. Your edits are kept", theme::amber};
    default: return {editor.project().sharing()->reason(), theme::red};
    }
}

void draw_heading(UiList& ui, const Screen& screen, const Hud& hud) {
    const int room = screen.width - meter_width - 5 * margin;
    const Project& project = hud.editor.project();
    const std::string place = fmt::format("{}: {}", project.title(), hud.editor.site().room().name);
    std::string_view rest = place;
    int y = margin;
    const auto draw_line = [&](std::string_view text, Color color) {
        const Vec2 size = wrapped_size(text, room);
        draw_panel(ui, {margin, y, size.x + 7, size.y + 4}, theme::night, Opacity::three_quarters);
        draw_wrapped(ui, {margin + 4, y + 3, room, 0}, text, color);
        y += size.y + 5;
    };
    draw_line(take_line(rest, room), theme::ink);
    if (project.sharing() != nullptr) {
        const auto [text, color] = connection_of(hud.editor);
        draw_line(text, color);
    }
    if (!hud.has_pad) draw_line("F1 help", theme::faint_ink);
}

}  // namespace

std::optional<Wish> button_at(Vec2 point, const Screen& screen) {
    for (int place = 0; place <= static_cast<int>(Wish::play); ++place) {
        const auto wish = static_cast<Wish>(place);
        if (wish != Wish::properties && wish != Wish::help &&
            contains(inset(area_of(wish, screen), -1), point))
            return wish;
    }
    return {};
}

void draw_swatch(UiList& ui, const Rectangle& area, std::optional<Color> color) {
    draw_panel(ui, area, color.value_or(theme::grey));
    if (!color) draw_centred(ui, area, "/", theme::ink);
}

void draw_hud(UiList& ui, const Screen& screen, const Hud& hud) {
    draw_heading(ui, screen, hud);
    draw_meter(ui, screen, hud.use);
    for (const auto& [wish, label, color] : {std::tuple{Wish::play, "Play", Color{56, 160, 80}},
                                             {Wish::menu, "Menu", theme::dusk},
                                             {Wish::things, "+", theme::dusk},
                                             {Wish::colors, "", theme::dusk}}) {
        draw_key(ui, area_of(wish, screen), color, false);
        draw_centred(ui, area_of(wish, screen), label, theme::ink);
    }
    draw_swatch(ui, inset(area_of(Wish::colors, screen), 3), hud.editor.hotbar.color);
    for (int slot = 0; slot < Hotbar::size; ++slot) {
        if (slot != hud.editor.hotbar.slot()) draw_slot(ui, screen, hud, slot);
    }
    draw_slot(ui, screen, hud, hud.editor.hotbar.slot());

    const Vec2 foot{screen.width / 2, area_of(Wish::first_slot, screen).y - 4};
    const std::string_view notice = hud.editor.notice();
    draw_bubble(ui, foot, screen.width - 16, notice.empty() ? hint_of(hud) : notice,
                notice.empty() ? theme::ink : theme::amber);
    if (!hud.has_pad) return;
    ui.add_rectangle({screen.width / 2 - 3, screen.height / 2, 7, 1}, theme::ink);
    ui.add_rectangle({screen.width / 2, screen.height / 2 - 3, 1, 7}, theme::ink);
}

void draw_tags(UiList& ui, const DrawList& picture, const Editor& editor, Fraction between_ticks) {
    const Sight sight(picture.viewpoint, picture.viewport);
    const auto place_of = [&](Vec3 point) -> std::optional<Vec2> {
        const std::optional<Spot> spot = spot_of(sight, point);
        return spot ? std::optional(Vec2{static_cast<int>(spot->x), static_cast<int>(spot->y)})
                    : std::nullopt;
    };
    for (const auto& [client, other] : editor.company().others()) {
        const auto place =
            place_of(blend(other.before.pos, other.soles.pos, between_ticks) + Vec3{0, 2 * unit, 0});
        if (place && other.room == editor.site().room().id) draw_bubble(ui, *place, 100, other.name);
    }
    if (!editor.hotbar.holds(wrench) || editor.gesture() != nullptr) return;
    const std::optional<Handle> pointed = editor.handle();
    for (const Handle& handle : handles_of(editor.site(), editor.selection)) {
        constexpr Color by_axis[] = {theme::red, theme::green, theme::blue};
        const auto place = place_of(handle.point);
        if (!place) continue;
        const Rectangle knob =
            inset({place->x, place->y, 1, 1}, pointed && pointed->point == handle.point ? -4 : -3);
        draw_panel(ui, knob, theme::ink);
        draw_panel(ui, inset(knob, 1), by_axis[static_cast<int>(handle.face.axis)]);
    }
}

}  // namespace ws::worlds
