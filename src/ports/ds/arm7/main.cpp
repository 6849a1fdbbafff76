// The second CPU. It alone is wired to X, Y and the backlights.

#include "../registers.hpp"

namespace ws::ds {
namespace {

constexpr Register16 more_keys{0x04000136};
constexpr Register16 serial_control{0x040001c0};
constexpr Register16 serial_data{0x040001c2};
constexpr std::uint32_t serial_busy = 1 << 7;
constexpr std::uint32_t select_power_chip = 0x8002;
constexpr std::uint32_t keep_selected = 1 << 11;
constexpr std::uint32_t both_backlights = 0x0c;

void send_serial(std::uint32_t control, std::uint32_t byte) {
    serial_control.write(control);
    serial_data.write(byte);
    while ((serial_control.read() & serial_busy) != 0) {
    }
}

}  // namespace

extern "C" void halt_until_interrupt();

extern "C" [[noreturn]] void run_arm7() {
    interrupts_on.write(0);
    send_serial(select_power_chip | keep_selected, 0);
    send_serial(select_power_chip, both_backlights);
    mailbox_control.write(mailbox_open_and_clear);
    display_status.write(raise_vertical_blank);
    interrupts_wanted.write(vertical_blank);
    for (;;) {
        interrupts_raised.write(vertical_blank);
        halt_until_interrupt();
        mailbox_out.write(~std::uint32_t{more_keys.read()} & (mailed_x | mailed_y));
    }
}

}  // namespace ws::ds
