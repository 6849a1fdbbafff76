// The window with all that the hub leads to: games, a host's games, and worlds.

#include "cli/commands.hpp"
#include "desktop/library.hpp"
#include "desktop/pc_shell.hpp"
#include "desktop/user_home.hpp"
#include "desktop/window_loop.hpp"
#include "studio/workshop/workshop.hpp"
#include "system/places.hpp"

namespace ws {
namespace {

using worlds::Workbench;

/// `begin` may send the lens somewhere other than the hub. If it is false, no window opens.
ExitStatus run_hub(const std::string& renderer, const std::function<bool(Workbench&)>& begin) {
    Terminal terminal;
    Window window;
    PcLibrary library(built_in_packages(), user_folder() / "games", user_folder() / "cache");
    PcShell pc(library, terminal);
    worlds::Workshop workshop(pc.shell, window, user_home(), library, pc.port, terminal);
    ShellContext& context = pc.shell.context();
    context.screen = usual_screen;
    if (!begin(workshop.bench()) || !window.open("workshop64", terminal, renderer_named(renderer)))
        return terminal.status();
    context.lens->is_moving() ? context.lens->arrive() : pc.shell.open_hub(usual_screen);
    Notices notices(pc.games, false);
    run_window(
        pc.shell, library, window, notices, [&](const Screen& /*screen*/) { workshop.bench().poll(); },
        [&](const SDL_Event& event) { return workshop.take(event); });
    return ExitStatus::success;
}

}  // namespace

ExitStatus hub_command(const std::string& renderer) {
    return run_hub(renderer, [](Workbench& /*bench*/) { return true; });
}

/// A world's name comes before a folder's, which can be told from it as ./NAME.
ExitStatus world_window_command(const WorldArguments& options, bool plays) {
    const std::string& name_or_folder = options.name;
    return run_hub(options.renderer, [&](Workbench& bench) {
        const std::vector<std::string> worlds = bench.home.worlds();
        std::error_code error;
        const bool is_folder = !plays && std::count(worlds.begin(), worlds.end(), name_or_folder) == 0 &&
                               std::filesystem::is_directory(name_or_folder, error);
        if (!(is_folder ? bench.open_folder(name_or_folder) : bench.open_world(name_or_folder))) return false;
        plays ? bench.play(options.starts_anew ? Workbench::Play::new_game : Workbench::Play::saved_game)
              : bench.build();
        return !plays || bench.errors.empty();
    });
}

}  // namespace ws
