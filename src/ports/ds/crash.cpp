// What the lower screen says when the program cannot go on.

#include "core/ui/theme.hpp"
#include "ports/bare/journal.hpp"
#include "ports/bare/last_screen.hpp"
#include "ports/ds/lower_screen.hpp"
#include "ports/ds/registers.hpp"
#include "ports/ds/shared.hpp"

namespace ws::ds {

extern "C" Byte free_start[];

namespace {

[[noreturn]] void crash(Pieces cause) {
    interrupts_on.write(0);
    shared().hushes_asked = shared().hushes_asked + 1;
    Text<400> text(cause);
    journal.log = {text, "\n"};
    text.append({"\n\nSwitch off, and on again. What was saved is safe."});
    // The game has no more use for its memory, and the stack may be nearly full.
    show_notice(*new (free_start) UiList, "workshop64 crashed", theme::red, text.view());
    for (;;) static_cast<void>(interrupts_on.read());
}

}  // namespace

extern "C" [[noreturn]] void on_fault(std::uint32_t address) {
    crash({"The CPU faulted just before ", hexadecimal(address), "."});
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): newlib's assert calls this.
extern "C" [[noreturn]] void __assert_func(const char* file, int line, const char* /*function*/,
                                           const char* claim) {
    crash({file, ":", line, ": ", claim});
}

}  // namespace ws::ds
