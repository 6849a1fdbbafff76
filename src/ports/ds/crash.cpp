// What the lower screen says when the program cannot go on.

#include "core/base/text.hpp"
#include "ports/ds/lower_screen.hpp"
#include "ports/ds/registers.hpp"

namespace ws::ds {
namespace {

[[noreturn]] void crash(Pieces cause) {
    interrupts_on.write(0);
    show_below("workshop64 has crashed", Text<400>(cause).append({"\n\nSwitch off, and on again."}).view());
    for (;;) static_cast<void>(interrupts_on.read());
}

}  // namespace

extern "C" [[noreturn]] void on_fault(std::uint32_t address) {
    std::array<char, 8> digits{};
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, address >>= 4)
        *digit = "0123456789abcdef"[address & 15];
    crash({"The CPU faulted just before ", std::string_view(digits.data(), digits.size()), "."});
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): newlib's assert calls this.
extern "C" [[noreturn]] void __assert_func(const char* file, int line, const char* /*function*/,
                                           const char* claim) {
    crash({file, ":", line, ": ", claim});
}

}  // namespace ws::ds
