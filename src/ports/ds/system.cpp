#include "ports/ds/system.hpp"

#include <utility>

#include "ports/ds/registers.hpp"

namespace ws::ds {
namespace {

constexpr Register16 keys{0x04000130};
constexpr Register16 low_timer{0x04000100};  ///< Its count, then its control.
constexpr Register16 high_timer{0x04000104};
constexpr std::uint32_t timer_runs = 1 << 7;
constexpr std::uint32_t timer_counts_overflows = 1 << 2;
constexpr Wide counts_per_second = 33'513'982;

/// By the bits of `keys`. Select has no use.
constexpr Button key_buttons[] = {Button::a,    Button::b,  Button::count, Button::menu, Button::right,
                                  Button::left, Button::up, Button::down,  Button::r,    Button::l};

volatile unsigned frames = 0;
volatile Buttons held = 0;
volatile Buttons tapped = 0;
std::uint32_t mailed = 0;
std::uint32_t last_count = 0;

std::uint32_t timer_count() {
    for (;;) {
        const std::uint32_t high = high_timer.read();
        const std::uint32_t low = low_timer.read();
        if (high == high_timer.read()) return high << 16 | low;
    }
}

Buttons read_buttons() {
    while ((mailbox_control.read() & mailbox_empty) == 0) mailed = mailbox_in.read();
    Buttons buttons = 0;
    if ((mailed & mailed_y) != 0) buttons |= bit(Button::c);
    if ((mailed & mailed_x) != 0) buttons |= bit(Button::d);
    unsigned released = keys.read();
    for (const Button button : key_buttons) {
        if ((released & 1) == 0 && button != Button::count) buttons |= bit(button);
        released >>= 1;
    }
    return buttons;
}

}  // namespace

extern "C" void halt_until_interrupt();

extern "C" void on_interrupt() {
    interrupts_raised.write(vertical_blank);
    frames = frames + 1;
    const Buttons down = read_buttons();
    tapped = static_cast<Buttons>(tapped | (down & ~held));
    held = down;
}

void start_system() {
    high_timer[1] = timer_runs | timer_counts_overflows;
    low_timer[1] = timer_runs;
    mailbox_control.write(mailbox_open_and_clear);
    display_status.write(raise_vertical_blank);
    interrupts_wanted.write(vertical_blank);
    interrupts_raised.write(~std::uint32_t{0});
    interrupts_on.write(1);
}

void await_frame() {
    for (const unsigned seen = frames; frames == seen;) halt_until_interrupt();
}

Microseconds take_elapsed() {
    const std::uint32_t count = timer_count();
    return Wide{count - std::exchange(last_count, count)} * 1'000'000 / counts_per_second;
}

Buttons take_buttons() {
    interrupts_on.write(0);
    const auto buttons = static_cast<Buttons>(held | tapped);
    tapped = 0;
    interrupts_on.write(1);
    return buttons;
}

}  // namespace ws::ds
