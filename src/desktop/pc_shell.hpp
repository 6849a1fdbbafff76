#pragma once

#include "core/shell/online_pages.hpp"
#include "desktop/pc_online.hpp"
#include "desktop/settings_file.hpp"
#include "ports/pc/window.hpp"
#include "system/places.hpp"

namespace ws {

/// Until the window is open.
inline constexpr Screen usual_screen{427, viewport_lines, ButtonStyle::keyboard};

inline Renderer renderer_named(std::string_view name) {
    if (name.empty()) return Renderer::best;
    return name == "gl" ? Renderer::gl : Renderer::software;
}

/// The shell over a PC's own games and a host's.
struct PcShell {
    PcShell(Playback& own, Terminal& terminal)
        : port(&own),
          games(own, port, terminal),
          settings(user_folder() / "settings.cdml", terminal),
          shell(games, settings, terminal) {}

    PcOnline port;
    OnlineGames games;
    SettingsFile settings;
    Shell shell;
    OnlinePages pages{shell, games};
};

}  // namespace ws
