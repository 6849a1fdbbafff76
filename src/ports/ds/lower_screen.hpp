#pragma once
// The lower screen is a bitmap that the CPU paints, only where and when it changes.

#include "ports/ds/registers.hpp"
#include "ports/handheld/pages.hpp"

namespace ws::ds {

inline constexpr Vec2 lower_size{screen_width, screen_height};

/// Over what is there. It takes rectangles and glyphs, and all are opaque.
void paint_below(const UiList& list);

/// A heading and a paragraph. It comes first, since it switches the screen on. It needs nothing else to be
/// working, not even much stack: `list` is its scratch.
void show_notice(UiList& list, std::string_view heading, Color color, std::string_view text);

}  // namespace ws::ds
