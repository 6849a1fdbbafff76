#include "core/ui/theme.hpp"
#include "ports/bare/bindings.hpp"
#include "ports/bare/console.hpp"
#include "ports/bare/journal.hpp"
#include "ports/ds/buttons.hpp"
#include "ports/ds/help.hpp"
#include "ports/ds/lower_screen.hpp"
#include "ports/ds/media.hpp"
#include "ports/ds/picture.hpp"
#include "ports/ds/registers.hpp"
#include "ports/ds/sound.hpp"
#include "ports/ds/system.hpp"
#include "ports/ds/touch_keyboard.hpp"

namespace ws::ds {
namespace {

constexpr Screen screen{screen_width, screen_height, ButtonStyle::y_and_x};

constexpr std::string_view no_library =
    "workshop64 reads its games from its own file, and cannot find that.\n\n"
    "Put workshop64.nds in the top folder of a FAT16 or FAT32 SD card, and start it from a menu that "
    "installs a DLDI "
    "driver.";

class Handheld final : public Console {
public:
    explicit Handheld(Media& media)
        : media_(&media), help_(media.where_saves_go(), media.storage().size() == 0) {}

    Traits traits() const override { return {screen, camera_buttons, Variant::ds}; }
    Microseconds now() override { return time_awake(); }

    Controls read_controls(const Shell& shell, const Games& games) override {
        Controls controls{.buttons = take_buttons(), .screen = screen};
        const Pen pen = take_pen();
        if (const Keyboard* keyboard = shell.keyboard()) {
            help_.forget();
            controls.typed = touch_keyboard_.update(*keyboard, pen);
            return controls;
        }
        touch_keyboard_.close();
        const Actions* actions = actions_of(shell, games);
        help_.show(actions);
        camera_.add_to(controls, actions);
        return controls;
    }

    const Source& library() override { return *media_->library(); }
    Card* card() override { return media_->card(); }
    Storage& storage() override { return media_->storage(); }

    Voices* voices() override { return &voices_; }
    void sound(Audio* audio) override { voices_.feed(audio, time_awake()); }
    void pause_sound() override { voices_.hush(); }

    PictureUse show(const DrawList* list, const UiList& ui) override { return draw_picture(list, ui); }
    void await_frame() override {
        sleep_if_lid_is_shut();
        await_picture();
    }
    void forget_textures() override { ds::forget_textures(); }

    void log(std::string_view line) override { print_debug_line(line); }

private:
    Media* media_;
    ChannelVoices voices_;
    CameraControls camera_;
    Help help_;
    TouchKeyboard touch_keyboard_;
};

}  // namespace

/// `memory` is all that the program and its stack leave.
extern "C" [[noreturn]] void run_arm9(Byte* memory, std::size_t bytes) {
    const auto notify = [memory](std::string_view heading, std::string_view text) {
        show_notice(*new (memory) UiList, heading, theme::amber, text);
    };
    start_system();
    start_picture();
    notify("workshop64", "Looking for games...");
    Media media;
    Handheld handheld(media);
    log_line(handheld, media.where_saves_go());
    if (media.library() != nullptr) {
        run_console(handheld, {memory, bytes});
        handheld.sound(nullptr);
        notify("workshop64", "You can switch off now.");
    } else {
        log_line(handheld, no_library);
        notify("No games", no_library);
    }
    for (;;) {
        await_frame();
        sleep_if_lid_is_shut();
    }
}

}  // namespace ws::ds
