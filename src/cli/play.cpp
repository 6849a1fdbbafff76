#include "cli/commands.hpp"
#include "desktop/pc_shell.hpp"
#include "desktop/window_loop.hpp"
#include "pack/watcher.hpp"

namespace ws {
namespace {

ExitStatus play_link(const PlayArguments& options) {
    if (options.players != 1 || !options.record.empty())
        return refuse_usage("--players and --record are not for a URL");
    Terminal terminal;
    NamedGame none(options, false);
    PcShell pc(none, terminal);
    const std::string id = follow_link(pc.games, options.experience, terminal);
    Window window;
    if (id.empty() || !window.open("workshop64", terminal, renderer_named(options.renderer)))
        return terminal.status();
    Notices notices(pc.games, false);
    pc.shell.open_game(id, usual_screen);
    run_window(pc.shell, none, window, notices, [](const Screen& /*screen*/) {});
    return terminal.status();
}

}  // namespace

ExitStatus play_command(const PlayArguments& options) {
    if (is_url(options.experience)) return play_link(options);
    std::error_code error;
    const std::filesystem::path path = options.experience;
    const bool is_folder = std::filesystem::is_directory(path, error);
    const auto watcher = is_folder ? std::make_unique<FolderWatcher>(path) : nullptr;

    Terminal terminal;
    NamedGame named(options, is_folder);
    PcShell pc(named, terminal);
    Shell& shell = pc.shell;

    // A folder with mistakes in it still opens, to show them and wait for the next save.
    const bool is_experience = is_folder && std::filesystem::exists(path / "experience.lua", error);
    if (!named.load(shell.profile(), usual_screen) && !is_experience && !options.shows_errors)
        return named.status();

    Window window;
    if (!window.open(title_of(named), terminal, renderer_named(options.renderer), options.players))
        return terminal.status();
    if (watcher && !watcher->watching()) {
        terminal.warning(ProblemId::unreadable_file, options.experience,
                         {"the system cannot watch this folder, so saves will not reload it"});
    }
    Notices notices(pc.games, is_folder);
    shell.open_game(named.game() != nullptr ? named.game()->manifest().id.view() : "game", usual_screen);
    run_window(shell, named, window, notices, [&](const Screen& screen) {
        if (!watcher || shell.context().is_online() || !watcher->changed()) return;
        named.load(shell.profile(), screen);
        notices.note_reload();
    });
    return named.status();
}

}  // namespace ws
