#include "core/shell/shell.hpp"
#include "ports/bare/rom_games.hpp"
#include "ports/ds/lower_screen.hpp"
#include "ports/ds/picture.hpp"
#include "ports/ds/registers.hpp"
#include "ports/ds/system.hpp"

namespace ws::ds {
namespace {

constexpr Screen screen{screen_width, screen_height, ButtonStyle::pad};
constexpr CameraButtons camera_buttons{
    .zoom_in = bit(Button::d), .zoom_out = bit(Button::c), .mode = bit(Button::l)};

constexpr std::string_view help =
    "D-pad: move\nA: jump, or choose\nB: run, or go back\nY: use (C on the screen above)\n"
    "X: D on the screen above\nR + D-pad: look\nX, Y: zoom\nL: camera\nStart: menu";

/// Settings last until the console is switched off.
struct NoStorage final : Storage, Reporter {
    std::string_view name() const override { return "nowhere"; }
    std::size_t size() const override { return 0; }
    bool read(std::size_t /*offset*/, Block /*into*/) override { return false; }
    bool write(std::size_t /*offset*/, Bytes /*bytes*/) override { return false; }
    void report(const Problem& /*problem*/) override {}
};

/// The last frame, for whoever looks into an emulator's memory: tests/ports/ds/console.py reads it.
struct Status {
    std::array<char, 8> mark{'W', 'S', '6', '4', 'S', 'T', 'A', 'T'};
    int frames = 0;
    int ticks = 0;  ///< Of the game.
    int tick_microseconds = 0;
    int list_microseconds = 0;
    int hardware_microseconds = 0;
    PictureUse use;
    int bytes_left = 0;
    Text<95> path;
};
[[gnu::used]] constinit Status status;

/// While R is down the d-pad looks, unless a menu or a script has a use for it.
Controls read_controls(const Shell& shell, const Games& games) {
    Controls controls{.buttons = take_buttons(), .screen = screen};
    if ((controls.buttons & bit(Button::r)) == 0 || shell.input_mode() != InputMode::game ||
        !games.is_running())
        return controls;
    const Session& session = games.game()->session();
    if ((session.client(session.world().players[0].id).context().actions.bound() & bit(Button::r)) != 0)
        return controls;
    controls.look = normalised(controls).move;
    for (const Button button : {Button::up, Button::down, Button::left, Button::right})
        controls.buttons &= static_cast<Buttons>(~bit(button));
    return controls;
}

void run_shell(Shell& shell, RomGames& games) {
    UiList ui;
    TextureMemory textures;
    Ticker ticker;
    Microseconds owed = 0;
    const auto lap = [&owed] {
        const Microseconds elapsed = take_elapsed();
        owed += elapsed;
        return static_cast<int>(elapsed);
    };
    for (int era = 0; !shell.is_over(); ++status.frames) {
        lap();
        games.stir(static_cast<std::uint32_t>(owed));
        const Tick due = ticker.advance(std::exchange(owed, 0));
        for (Tick tick = 0; tick < due; ++tick) shell.tick(read_controls(shell, games));
        if (const int spent = lap(); due > 0) status.tick_microseconds = spent / due;

        if (std::exchange(era, games.era()) != games.era()) textures.forget();
        ui.clear();
        const DrawList* list = shell.draw(screen, ticker.between_ticks(), ui);
        status.list_microseconds = lap();
        status.use = draw_picture(list, ui, textures);
        status.hardware_microseconds = lap();

        status.ticks = games.game() != nullptr ? games.game()->session().world().now : 0;
        status.bytes_left = static_cast<int>(games.bytes_left());
        status.path = {shell.path()};
        await_frame();
        textures.upload();
    }
}

}  // namespace

/// `memory` is all that the program and its stack leave.
extern "C" [[noreturn]] void run_arm9(Byte* memory, std::size_t bytes) {
    start_system();
    start_picture();
    show_below("workshop64", help);
    RomGames games(built_in_packages(), {memory, bytes}, camera_buttons);
    NoStorage storage;
    Shell shell(games, storage, storage);
    shell.open_hub(screen);
    run_shell(shell, games);
    show_below("workshop64", "You can switch off now.");
    for (;;) await_frame();
}

}  // namespace ws::ds
