#pragma once
// How the processor reaches the other chips: their registers, memory that they share, and waiting for them.

#include <cstddef>
#include <cstdint>
#include <span>

#include "ports/n64/crash.hpp"

namespace ws::n64 {

inline constexpr std::uintptr_t cached_window = 0x8000'0000;
inline constexpr std::uintptr_t uncached_window = 0xa000'0000;
inline constexpr std::size_t cache_line_bytes = 16;

/// A word where a device answers, by its physical address. Devices take only whole words.
struct Register {
    std::uintptr_t address;

    volatile std::uint32_t& operator[](std::size_t index) const {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the hardware fixes the address.
        return reinterpret_cast<volatile std::uint32_t*>(uncached_window | address)[index];
    }
    std::uint32_t read() const { return (*this)[0]; }
    void write(std::uint32_t value) const { (*this)[0] = value; }
};

inline constexpr Register interrupts_raised{0x0430'0008};
inline constexpr std::uint32_t serial_interrupt = 1 << 1;
inline constexpr std::uint32_t audio_interrupt = 1 << 2;
inline constexpr std::uint32_t video_interrupt = 1 << 3;
inline constexpr std::uint32_t rdp_interrupt = 1 << 5;

inline std::uint32_t physical(const void* place) {
    return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(place) & 0x1fff'ffff);
}

enum class Device {
    reads,
    writes,  ///< The range must be whole cache lines, which the processor leaves alone until it is done.
};

/// Devices do not see the processor's cache, so memory goes through here before each use that one makes of
/// it. Returns the address that the device knows it by. No emulator notices a call that is missing.
std::uint32_t hand_over(const void* first, std::size_t bytes, Device device);

template <typename Item, std::size_t Count>
std::uint32_t hand_over(std::span<Item, Count> items, Device device) {
    return hand_over(items.data(), items.size_bytes(), device);
}

inline constexpr std::uint32_t counts_per_second = 46'875'000;

// These three are in processor.S.
extern "C" {
/// The processor's timer, which comes round every 91 seconds.
std::uint32_t timer_count();

/// Returns what `restore_interrupts` takes.
std::uint32_t block_interrupts();
void restore_interrupts(std::uint32_t before);
}

/// While it lives, no interrupt handler runs.
class Uninterrupted {
public:
    Uninterrupted() = default;
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted() { restore_interrupts(before_); }

private:
    std::uint32_t before_ = block_interrupts();
};

/// With interrupts blocked, only the reset button ends it.
[[noreturn]] inline void idle_for_ever() {
    for (;;) asm volatile("");
}

/// Nothing takes a device two seconds, so after that the crash screen names it: "the RDP".
template <typename Condition>
void await(const char* device, Condition is_ready) {
    constexpr unsigned tries_per_look = 256;  // Emulators read the timer slowly.
    const std::uint32_t began = timer_count();
    for (unsigned tries = 1; !is_ready(); ++tries) {
        if (tries % tries_per_look == 0 && timer_count() - began > 2 * counts_per_second && !is_ready())
            crash({"There is no answer from ", device, "."});
    }
}

}  // namespace ws::n64
