#include "core/ui/theme.hpp"
#include "ports/bare/bindings.hpp"
#include "ports/bare/fat_card.hpp"
#include "ports/bare/journal.hpp"
#include "ports/bare/online/console_online.hpp"
#include "ports/bare/online/fat_cache_files.hpp"
#include "ports/bare/online/runtime.hpp"
#include "ports/gx/gx_console.hpp"
#include "ports/gx/system.hpp"
#include "ports/gx/wii/bluetooth.hpp"
#include "ports/gx/wii/front_buttons.hpp"
#include "ports/gx/wii/remote.hpp"
#include "ports/gx/wii/sd_card.hpp"
#include "ports/gx/wii/settings.hpp"
#include "ports/gx/wii/sockets.hpp"

namespace ws::gx {
namespace {

constexpr Register32 output_pins{0x0d00'00c0};
constexpr std::uint32_t sensor_bar_lit = 1 << 8;

// Its first 16 KB may be the DSP's, and every IOS keeps above the end.
constexpr std::uintptr_t second_memory = 0x1000'4000;
constexpr std::uintptr_t second_memory_end = 0x1330'0000;

class Wii final : public GxConsole {
public:
    Wii(const WiiSettings& settings, WiiSockets::Room& room)
        : GxConsole(settings.is_wide ? wide_picture : narrow_picture),
          remote_(remote_screen(), settings.bar_is_above),
          sockets_(room) {
        output_pins.write(output_pins.read() | sensor_bar_lit);
    }

    Traits traits() const override {
        return uses_remote_ ? Traits{remote_screen(), Remote::camera_buttons, Variant::gx}
                            : GxConsole::traits();
    }

    /// Whichever controller was last pressed has the game.
    Controls read_controls(const Shell& shell, const Games& games) override {
        const Actions* actions = actions_of(shell, games);
        const Controls pad = GxConsole::read_controls(shell, games);
        const Controls remote = remote_.take_controls(
            shell.input_mode(), actions != nullptr && is_spare(*actions, bit(Button::c)));
        if (pad.buttons != 0 || remote.buttons != 0) uses_remote_ = pad.buttons == 0;
        Controls chosen = uses_remote_ ? remote : pad;
        pointer_ = chosen.pointer;
        if (actions == nullptr) return chosen;
        // A host's game would work the camera with a PC's buttons, so those that no script has are used up
        // here.
        chosen = with_camera_buttons(chosen, traits().camera_buttons, actions->bound());
        chosen.buttons &= static_cast<Buttons>(actions->bound() | ~(bit(Button::l) | bit(Button::r)));
        return chosen;
    }

    Card* card() override { return &cache_; }
    Storage& storage() override { return fat_; }
    Network* network() override { return &online_; }
    bool is_asked_to_stop() override { return buttons_.is_either_pressed(); }

    /// Returns why there is no saving, if so.
    std::string_view mount() {
        if (!sd_card_.start()) return "There is no SD card.";
        if (!fat_.mount()) return "The SD card is not FAT16 or FAT32.";
        cache_.look();
        online_.suggest_host(fat_.find_file("host.txt").value_or(fat::File()));
        return fat_.size() == 0 || sd_card_.is_locked() ? "The SD card is full, locked or damaged." : "";
    }

    void stop() {
        buttons_.obey();
        bluetooth_.stop();
    }

private:
    Screen remote_screen() const {
        const Screen screen = GxConsole::traits().screen;
        return {screen.width, screen.height, ButtonStyle::remote};
    }

    void serve() override {
        remote_.hear(bluetooth_.poll());
        if (!bluetooth_.is_connected()) return remote_.forget();
        if (time_now() < next_order_) return;
        next_order_ = time_now() + 50 * millisecond;
        if (remote_.is_set_up()) return;
        bluetooth_.send_report(remote_.take_order());
        if (remote_.is_set_up()) log_line(*this, "The remote is ready.");
    }

    /// An arrowhead, with its tip at the pointer.
    void draw_cursor(UiList& ui) const override {
        constexpr int rows = 9;
        for (int row = -1; pointer_.present && row <= rows; ++row) {
            ui.add_rectangle({pointer_.x - 1, pointer_.y + row, row + 3, 1}, theme::night);
            if (row >= 0 && row < rows)
                ui.add_rectangle({pointer_.x, pointer_.y + row, row + 1, 1}, theme::ink);
        }
    }

    FrontButtons buttons_;
    Bluetooth bluetooth_;
    Remote remote_;
    Microseconds next_order_ = 0;
    bool uses_remote_ = true;
    Pointer pointer_;
    SdCard sd_card_;
    FatCard fat_{sd_card_};
    WiiSockets sockets_;
    FatCacheFiles cache_files_{fat_};
    DownloadCache cache_{fat_, cache_files_};
    ConsoleOnline online_{sockets_, fat_, cache_};
};

}  // namespace

constexpr Machine machine{.counts_per_millisecond = 60'750, .sockets = 0x0d00'0000};

/// `memory` is all that the program, its stack and the library leave of the first memory.
extern "C" [[noreturn]] void run_gx(Byte* memory, std::size_t bytes) {
    start_system();
    auto* room = at_address<WiiSockets::Room>(second_memory);
    start_runtime(
        {{reinterpret_cast<Byte*>(room + 1), at_address<Byte>(second_memory_end)}, time_now, crash});
    Wii console(read_settings(), *room);
    console.run({memory, bytes}, console.mount());
    console.stop();
    console.leave();
}

}  // namespace ws::gx
