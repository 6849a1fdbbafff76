#include "ports/gx/crash.hpp"

#include "ports/bare/journal.hpp"
#include "ports/bare/last_screen.hpp"
#include "ports/gx/expansion.hpp"
#include "ports/gx/system.hpp"
#include "ports/gx/video.hpp"

namespace ws::gx {

void halt(std::string_view title, std::string_view text) {
    stop_system();
    Frame& frame = seize_screen();
    frame.fill(pixel_pair(theme::night));
    write_last_screen(title, text, [&frame](int x, int y, Color color) {
        const int top = (frame_height() - 240) / 2;
        frame[(top + y) * frame_width / 2 + x] = pixel_pair(color);
    });
    hand_over(frame);
    journal.path = {"/halted"};
    for (;;) asm volatile("");
}

void crash(Pieces cause) {
    static bool has_crashed = false;  // The log needs a bus, which may be what does not answer.
    block_interrupts();
    Text<400> text(cause);
    journal.log = {"crashed: ", text, "\n"};
    if (!std::exchange(has_crashed, true)) write_log(journal.log.view());
    halt("workshop64 has crashed", text.append({"\n\nSwitch off, and on again."}).view());
}

// The C library's assert calls this.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-*)
extern "C" void __assert_fail(const char* claim, const char* file, unsigned line,
                              const char* /*function*/) noexcept {
    crash({file, ":", line, ": ", claim});
}

}  // namespace ws::gx
