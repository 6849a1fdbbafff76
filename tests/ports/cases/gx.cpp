// If a button is held as it starts, it goes wrong in one way or another instead: the real DOL cannot be made
// to.

#include <cassert>

#include "core/base/limits.hpp"
#include "ports/cases/cases.hpp"
#include "ports/gx/controller.hpp"
#include "ports/gx/hardware.hpp"
#include "ports/gx/system.hpp"

namespace ws::gx {
namespace {

[[gnu::noinline]] void overflow_the_stack() {
    std::array<volatile Byte, 512 * limits::kilobyte> large;
    for (volatile Byte& byte : large) byte = 1;
    pause(50 * millisecond);
}

}  // namespace

constexpr Machine machine{.counts_per_millisecond = 40'500, .sockets = 0x0c00'0000};

extern "C" [[noreturn]] void run_gx(Byte* memory, std::size_t bytes) {
    start_system();
    pause(100 * millisecond);
    const int keys = take_pad().keys;
    assert(keys != Pad::a);
    if (keys == Pad::b) *at_address<volatile int>(0x1000'0000, 0) = 1;
    if (keys == Pad::x) overflow_the_stack();
    if (keys == Pad::y)
        await(
            "a device", [] { return false; }, millisecond);
    test::run_lua_cases({memory, bytes});
    for (;;) doze();
}

}  // namespace ws::gx
