#include "ports/3ds/applet.hpp"
#include "ports/3ds/input.hpp"
#include "ports/3ds/picture.hpp"
#include "ports/3ds/screens.hpp"
#include "ports/3ds/sd_card.hpp"
#include "ports/3ds/sockets.hpp"
#include "ports/3ds/speaker.hpp"
#include "ports/3ds/system_keyboard.hpp"
#include "ports/bare/bindings.hpp"
#include "ports/bare/journal.hpp"
#include "ports/bare/online/console_online.hpp"
#include "ports/bare/online/runtime.hpp"
#include "ports/handheld/pages.hpp"

namespace ws::ctr {

extern "C" const Word library_bytes;
extern "C" const Byte library_start[];

namespace {

constexpr Screen screen{upper_size.x, upper_size.y, ButtonStyle::y_and_x};

/// How the heap is divided. Online play has the rest.
struct alignas(page_bytes) Memory {
    std::array<Byte, page_bytes> keyboard;
    std::array<Byte, SystemSockets::room_bytes> sockets;
    std::array<Byte, 256 * limits::kilobyte> dsp_program;
    std::array<Byte, 5120 * limits::kilobyte> game;
};

[[noreturn]] void leave() {
    stop_speaker();
    stop_screens();
    close_applet();
}

/// The lower screen's hints, which the pen can press.
class Help {
public:
    void set_footnote(std::string_view footnote, bool is_warning) {
        footnote_ = footnote;
        is_warning_ = is_warning;
    }

    /// It paints only if that makes a difference.
    void show(const Actions* actions, bool is_typing) {
        const std::uint32_t hash = is_typing ? ~std::uint32_t{0} : hash_of_bindings(actions);
        if (std::exchange(shown_, hash) == hash) return;
        hints_ = hints_for(actions, "Stick", {{"Pad"}, {"look"}}, camera_buttons);
        if (is_typing) {
            hints_.clear();
            hints_.push_back({{"Touch"}, {"keyboard"}, theme::blue});
        }
        list_.clear();
        draw_help(list_, lower_size, hints_, footnote_, is_warning_);
        paint_below(list_);
    }

    /// A pen presses only the hint that it came down on, and only while that is there.
    Buttons pressed_by(std::optional<Vec2> pen) {
        Buttons under = 0;
        for (int place = 0; pen && place < hints_.size(); ++place) {
            if (contains(area_of_hint(lower_size, place, hints_.size()), *pen)) under = hints_[place].buttons;
        }
        if (!std::exchange(was_down_, pen.has_value())) held_ = under;
        if (held_ != under) held_ = 0;
        return held_;
    }

private:
    std::string_view footnote_;
    bool is_warning_ = false;
    std::optional<std::uint32_t> shown_;
    Hints hints_;
    UiList list_;
    bool was_down_ = false;
    Buttons held_ = 0;
};

class Handheld final : public Console {
public:
    /// The memory outlives it.
    explicit Handheld(Memory& memory)
        : dsp_program_(card_.load(dsp_program_path, memory.dsp_program)),
          keyboard_(memory.keyboard),
          sockets_(memory.sockets) {
        cache_.look();
        std::array<Byte, 4096> room{};
        online_.suggest_host(MemorySource(card_.load(u"/workshop64/host.txt", room)));
        const bool has_sound = start_speaker(dsp_program_);
        const std::string_view footnote = card_.size() == 0
                                              ? "Nothing is saved: the SD card is locked or full"
                                          : has_sound ? "Saves go to the SD card"
                                                      : "No sound: it needs /3ds/dspfirm.cdc on the SD card";
        help_.set_footnote(footnote, card_.size() == 0 || !has_sound);
        log_line(*this, footnote);
    }

    Traits traits() const override { return {screen, camera_buttons, Variant::ctr}; }
    Microseconds now() override { return time_now() - time_away_; }

    Controls read_controls(const Shell& shell, const Games& games) override {
        const Keyboard* keyboard = shell.keyboard();
        auto [controls, pen] = take_input(shell.input_mode());
        const Actions* actions = actions_of(shell, games);
        help_.show(actions, keyboard != nullptr);
        controls.buttons |= help_.pressed_by(pen);
        // A host's game knows only a PC's camera buttons.
        if (actions != nullptr) controls = with_camera_buttons(controls, camera_buttons, actions->bound());
        if (keyboard_.is_due(keyboard, pen.has_value()) && !is_told_to_close())
            step_away([&] { keyboard_.ask(*keyboard); });
        controls.typed = keyboard_.take_typed();
        controls.screen = screen;
        return controls;
    }

    const Source& library() override { return library_; }
    Card* card() override { return &cache_; }
    Storage& storage() override { return card_; }
    Network* network() override { return &online_; }
    void sound(Audio* audio) override { play(audio); }

    PictureUse show(const DrawList* list, const UiList& ui) override {
        if (is_told_to_close()) return {};
        show_picture();
        return picture_.draw(list, ui);
    }

    void await_frame() override {
        if (is_told_to_close()) leave();  // Only a trial gets here, and it has nothing to store.
        show_picture();
        await_blank();
        if (is_called_away()) step_away(go_where_called);
        sample_input();
    }

    bool is_asked_to_stop() override { return is_told_to_close(); }
    void forget_textures() override { picture_.forget_textures(); }
    void log(std::string_view line) override { print_debug_line(line); }

private:
    template <typename Errand>
    void step_away(Errand errand) {
        const Microseconds left = time_now();
        show_picture();
        stop_speaker();
        errand();
        if (!is_told_to_close()) start_speaker(dsp_program_);
        time_away_ += time_now() - left;
    }

    MemorySource library_{{library_start, library_bytes}};
    SdCard card_;
    Bytes dsp_program_;
    Picture picture_;
    Help help_;
    SystemKeyboard keyboard_;
    SystemSockets sockets_;
    SdCacheFiles cache_files_{card_};
    DownloadCache cache_{card_, cache_files_};
    ConsoleOnline online_{sockets_, card_, cache_};
    Microseconds time_away_ = 0;
};

}  // namespace

void crash(Pieces cause) {
    static bool has_crashed = false;
    Text<400> text(cause);
    print_debug_line(text.view());
    if (std::exchange(has_crashed, true) || !has_screens()) exit_process();
    journal.log = {text, "\n"};
    stop_speaker();
    UiList list;
    draw_notice(list, lower_size, "workshop64 crashed", theme::red,
                text.append({"\n\nPress Start to leave. What was saved is safe."}).view());
    paint_below(list);
    while (!is_told_to_close() && (take_input(InputMode::menu).controls.buttons & bit(Button::menu)) == 0) {
        await_blank();
        if (is_called_away()) go_where_called();
    }
    leave();
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): newlib's assert calls this.
extern "C" [[noreturn]] void __assert_func(const char* file, int line, const char* /*function*/,
                                           const char* claim) {
    crash({file, ":", line, ": ", claim});
}

/// `heap` is what lies above the stack, and starts on a page.
extern "C" [[noreturn]] void run_3ds(Byte* heap, std::size_t bytes) {
    start_runtime({Block(heap, bytes).subspan(sizeof(Memory)), time_now, crash});
    Memory& memory = *new (heap) Memory;
    start_applet();
    start_input();
    start_screens();
    {
        Handheld handheld(memory);
        run_console(handheld, memory.game);
        show_picture();
    }
    leave();
}

}  // namespace ws::ctr
