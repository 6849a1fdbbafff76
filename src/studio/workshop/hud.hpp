#pragma once
// What is drawn over the room while building.

#include "studio/build/editor.hpp"
#include "studio/export/compile.hpp"
#include "studio/workshop/icons.hpp"

namespace ws::worlds {

/// What a builder can ask for that is not a change to the room. The first ten are the hotbar's slots.
enum class Wish : Byte { first_slot, things = Hotbar::size, colors, properties, menu, help, play };

/// The button that is at a point of the screen.
std::optional<Wish> button_at(Vec2 point, const Screen& screen);

struct Hud {
    const Editor& editor;
    Icons& icons;
    RoomUse use;
    bool has_pad = false;  ///< Whether a controller was used last.
};

void draw_hud(UiList& ui, const Screen& screen, const Hud& hud);

/// Other builders' names, and the selection's handles.
void draw_tags(UiList& ui, const DrawList& picture, const Editor& editor, Fraction between_ticks);

void draw_help(UiList& ui, const Screen& screen, bool has_pad);

/// With no colour, one that says so.
void draw_swatch(UiList& ui, const Rectangle& area, std::optional<Color> color);

}  // namespace ws::worlds
