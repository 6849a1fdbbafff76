#include "ports/bare/console.hpp"

#include "ports/bare/journal.hpp"
#include "ports/bare/trial.hpp"

namespace ws {
namespace {

/// A frame is drawn first and ticks follow it, so the hardware draws while they run, and a tick that runs
/// into the next frame's time need not make that frame late.
[[gnu::noinline]] void run_shell(Console& console, ConsoleGames& own, UiList& ui) {
    Network* network = console.network();
    Games& games = network != nullptr ? network->add_games(own, own) : own;
    Shell shell(games, console.storage(), own);
    if (network != nullptr) network->add_pages(shell);
    shell.open_hub(console.traits().screen);
    Ticker ticker;
    for (Microseconds before = console.now(); !shell.is_over(); ++journal.frames) {
        console.await_frame();
        const Microseconds now = console.now();
        console.finish_picture();
        ui.clear();
        journal.use = console.show(shell.draw(console.traits().screen, ticker.between_ticks(), ui), ui);
        journal.ticks = games.game() != nullptr ? games.game()->world().now : 0;
        journal.bytes_left = static_cast<int>(own.bytes_left());

        own.stir(static_cast<std::uint32_t>(console.now()));
        for (Tick due = ticker.advance(now - std::exchange(before, now)); due > 0; --due) {
            shell.tick(console.read_controls(shell, games));
            console.sound(shell.audio());
            journal.path = {shell.path()};
        }
        if (console.is_asked_to_stop()) shell.shut_down();
    }
    console.finish_picture();
}

}  // namespace

void run_console(Console& console, Block memory) {
    const Library library = read_library(console.library());
    UiList ui;
    run_trials(console, library, memory, ui);
    ConsoleGames games(console, library, memory);
    run_shell(console, games, ui);
}

}  // namespace ws
