#include "ports/n64/crash.hpp"

#include <algorithm>
#include <utility>

#include "ports/bare/last_screen.hpp"
#include "ports/n64/cartridge.hpp"
#include "ports/n64/hardware.hpp"
#include "ports/n64/video.hpp"

namespace ws::n64 {
namespace {

std::uint16_t packed(Color color) {
    return static_cast<std::uint16_t>(color.r >> 3 << 11 | color.g >> 3 << 6 | color.b >> 3 << 1 | 1);
}

}  // namespace

void halt(std::string_view title, std::string_view text) {
    block_interrupts();
    const Frame frame = seize_screen();
    std::fill(frame.begin(), frame.end(), packed(theme::night));
    write_last_screen(title, text,
                      [frame](int x, int y, Color color) { frame[y * frame_width + x] = packed(color); });
    hand_over(frame, Device::reads);
    idle_for_ever();
}

void crash(Pieces cause) {
    static bool has_crashed = false;  // The log needs the cartridge's bus, which may be what does not answer.
    block_interrupts();
    Text<400> text(cause);
    if (!std::exchange(has_crashed, true)) write_log(Text<420>({"crashed: ", text}).view());
    halt("workshop64 has crashed", text.append({"\n\nSwitch off, and on again."}).view());
}

extern "C" [[noreturn]] void on_fault(std::size_t kind, std::uint32_t place, std::uint32_t address,
                                      std::uint32_t caller) {
    constexpr std::array<const char*, 6> accesses{
        "", "write to", "read from", "write to", "misaligned read from", "misaligned write to"};
    const Text<63> what = kind < accesses.size()
                              ? Text<63>({"a bad ", accesses[kind], " ", hexadecimal(address)})
                              : Text<63>({"exception ", kind});
    crash(
        {"The CPU faulted at ", hexadecimal(place), ", called from ", hexadecimal(caller), ": ", what, "."});
}

// The C library's assert calls this.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-*)
extern "C" void __assert_fail(const char* claim, const char* file, unsigned line,
                              const char* /*function*/) noexcept {
    crash({file, ":", line, ": ", claim});
}

}  // namespace ws::n64
