#include "ports/gx/gx_console.hpp"

#include "core/ui/theme.hpp"
#include "ports/bare/journal.hpp"
#include "ports/gx/controller.hpp"
#include "ports/gx/expansion.hpp"
#include "ports/gx/speaker.hpp"
#include "ports/gx/system.hpp"
#include "ports/gx/video.hpp"

namespace ws::gx {

// Placed by memory.ld.
extern "C" const Byte library_start[];
extern "C" const Byte library_end[];

GxConsole::GxConsole(int width)
    : screen_{static_cast<std::int16_t>(width), picture_height, ButtonStyle::x_and_y},
      picture_(width),
      library_({+library_start, +library_end}) {}

Console::Traits GxConsole::traits() const {
    return {screen_, shoulder_zoom, Variant::gx};
}

Microseconds GxConsole::now() {
    return time_now();
}

Controls GxConsole::read_controls(const Shell& shell, const Games& /*games*/) {
    shows_notice_ = notice_ticks_ > 0 && !shell.is_playing();
    notice_ticks_ = std::max(notice_ticks_ - 1, 0);
    Controls controls = controls_of(take_pad(), shell.input_mode());
    controls.screen = screen_;
    return controls;
}

void GxConsole::sound(Audio* audio) {
    play(audio);
}

PictureUse GxConsole::show(const DrawList* list, const UiList& ui) {
    await_frame();
    picture_.draw(list, ui);
    overlay_.clear();
    if (shows_notice_) draw_bubble(overlay_, {screen_.width / 2, 68}, 256, notice_.view(), theme::amber);
    draw_cursor(overlay_);
    picture_.draw_over(overlay_);
    picture_.show();
    return {.polygons = list != nullptr ? list->triangles : 0};
}

void GxConsole::await_frame() {
    await("the GPU or the video interface", [this] {
        serve();
        if (!is_frame_free()) doze();
        return is_frame_free();
    });
}

void GxConsole::log(std::string_view line) {
    write_log(line);
}

void GxConsole::run(Block memory, std::string_view no_saving) {
    if (!no_saving.empty()) {
        notice_ = {no_saving, " Nothing will be saved."};
        notice_ticks_ = 5 * ticks_per_second;
        log_line(*this, notice_.view());
    }
    run_console(*this, memory);
}

void GxConsole::leave() {
    constexpr std::uintptr_t way_back = 0x1800;
    constexpr std::string_view its_mark = "STUBHAXX";
    await_frame();
    if (std::string_view(at_address<const char>(way_back + 4), its_mark.size()) == its_mark) {
        stop_system();
        at_address<void()>(way_back)();
    }
    halt("workshop64", "You can switch off now.");
}

}  // namespace ws::gx
