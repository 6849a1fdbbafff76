#pragma once

#include "core/base/text.hpp"
#include "core/input/controls.hpp"

namespace ws {

using ShownText = Text<1024>;

/// Text with each of <a> <b> <c> <d> <l> <r> as the player's own button. Nobody can type a '<', so what
/// players write never turns into an icon.
ShownText with_icons(std::string_view text, ButtonStyle style);

}  // namespace ws
