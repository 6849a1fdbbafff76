#include "core/ui/font.hpp"
#include "core/ui/theme.hpp"
#include "studio/workshop/hud.hpp"

namespace ws::worlds {
namespace {

struct Help {
    std::string_view what;
    std::string_view keys;
    std::string_view buttons;
};

constexpr Help helps[] = {
    {"Move", "WASD, Space, Shift", "Left stick, ↑ ↓"},
    {"Look", "Right drag, arrows", "Right stick"},
    {"Use what you hold", "Click or drag", "Ⓐ, or hold it"},
    {"Higher, lower", "Wheel, in a drag", "Ⓛ Ⓡ, in a drag"},
    {"Hold another thing", "1 to 0, Q copies", "Ⓛ Ⓡ"},
    {"Things, colours", "E, C", "Menu"},
    {"Turn", "R", "Ⓒ"},
    {"Paint", "F", "Ⓓ"},
    {"Remove", "Delete", "Ⓑ"},
    {"Select more", "Ctrl and click", "Ⓐ"},
    {"Copy, cut, paste", "Ctrl+C, X, V", "Menu"},
    {"Undo, redo", "Ctrl+Z, Y", "← →"},
    {"Walk or fly", "G", "Menu"},
    {"Play, and back", "F5", "Back"},
};

}  // namespace

void draw_help(UiList& ui, const Screen& screen, bool has_pad) {
    constexpr int padding = 8;
    constexpr int pitch = line_height + 1;
    constexpr int width = 224;
    constexpr int height = static_cast<int>(std::size(helps)) * pitch + 2 * padding - 3;
    const Rectangle card{(screen.width - width) / 2, (screen.height - height) / 2 - 6, width, height};
    draw_panel(ui, card, theme::night);
    int y = card.y + padding;
    for (const Help& help : helps) {
        draw_text(ui, card.x + padding, y, help.what, theme::ink);
        draw_text(ui, card.x + width / 2 + 2, y, has_pad ? help.buttons : help.keys, theme::amber);
        y += pitch;
    }
}

}  // namespace ws::worlds
