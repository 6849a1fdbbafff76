#include "ports/gx/system.hpp"

#include "ports/bare/last_screen.hpp"
#include "ports/gx/controller.hpp"
#include "ports/gx/hardware.hpp"
#include "ports/gx/speaker.hpp"
#include "ports/gx/video.hpp"

namespace ws::gx {

extern "C" {
extern std::array<std::uint32_t, 256> stack_bottom;  // Placed by memory.ld.

// In processor.S.
extern const Byte vector_stub[];
extern const Byte vector_stub_end[];
void forget_code(std::uintptr_t first, std::uintptr_t end);
void set_alarm(int counts);
}

namespace {

constexpr Register32 interrupts_wanted{0x0c00'3004};
constexpr std::uint32_t interrupts_on = 0x8000;  ///< In the processor's state.
constexpr std::uint32_t untouched = 0x5717'ac4b;

enum Vector : std::uint32_t {
    first_vector = 0x200,
    bad_access = 0x300,
    device_interrupt = 0x500,
    misaligned_access = 0x600,
    alarm = 0x900,
    last_vector = 0xd00,
    vector_bytes = 0x100,
};

Wide first_count = 0;
volatile unsigned interrupts = 0;

void install_vectors() {
    for (std::uintptr_t vector = first_vector; vector <= last_vector; vector += vector_bytes) {
        std::copy(+vector_stub, +vector_stub_end, at_address<Byte>(vector));
        hand_over(at_address<Byte>(vector), vector_bytes);
        forget_code(cached_window | vector, cached_window | (vector + vector_bytes));
    }
}

void check_stack() {
    // A large frame is seldom written all over, so the samples are spread.
    for (std::size_t word = 0; word < stack_bottom.size(); word += 32) {
        if (stack_bottom[word] != untouched) crash({"The stack has overflowed."});
    }
}

void serve_devices() {
    if (interrupts_raised.has(audio_interrupt)) on_audio_interrupt();
    if (!interrupts_raised.has(video_interrupt)) return;
    on_video_interrupt();
    note_pad();
    check_stack();
}

}  // namespace

void start_system() {
    interrupts_wanted.write(0);
    first_count = timer_count();
    stack_bottom.fill(untouched);
    install_vectors();
    start_video();
    start_speaker();
    start_controller();
    interrupts_wanted.write(video_interrupt | audio_interrupt);
    set_alarm(machine.counts_per_millisecond);
    restore_interrupts(block_interrupts() | interrupts_on);
}

void stop_system() {
    block_interrupts();
    interrupts_wanted.write(0);
    stop_speaker();
}

void doze() {
    for (const unsigned before = interrupts; interrupts == before;) {
    }
}

Microseconds time_now() {
    return (timer_count() - first_count) * millisecond / machine.counts_per_millisecond;
}

extern "C" void on_exception(std::uint32_t vector, std::uint32_t place, std::uint32_t address,
                             std::uint32_t caller) {
    interrupts = interrupts + 1;
    if (vector == alarm) return set_alarm(machine.counts_per_millisecond);
    if (vector == device_interrupt) return serve_devices();
    const Text<63> what = vector == bad_access || vector == misaligned_access
                              ? Text<63>({"a bad access to ", hexadecimal(address)})
                              : Text<63>({"exception ", hexadecimal(vector)});
    crash(
        {"The CPU faulted at ", hexadecimal(place), ", called from ", hexadecimal(caller), ": ", what, "."});
}

}  // namespace ws::gx
