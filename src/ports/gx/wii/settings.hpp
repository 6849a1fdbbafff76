#pragma once

namespace ws::gx {

/// What the player has chosen in the Wii's own menu.
struct WiiSettings {
    bool is_wide = false;
    bool bar_is_above = false;  ///< The sensor bar, of the screen.
};

WiiSettings read_settings();

}  // namespace ws::gx
