#pragma once
// How the processor reaches the other chips: their registers, memory that they share, and waiting for them.

#include <optional>
#include <utility>

#include "core/shell/ticker.hpp"
#include "ports/gx/crash.hpp"

namespace ws::gx {

/// How the two consoles differ, below the devices that only one has. Each program defines it.
struct Machine {
    int counts_per_millisecond = 0;
    std::uintptr_t sockets = 0;  ///< Where the serial, expansion and audio interfaces answer.
};
extern const Machine machine;

inline constexpr std::uintptr_t cached_window = 0x8000'0000;
inline constexpr std::uintptr_t uncached_window = 0xc000'0000;
inline constexpr std::size_t cache_line_bytes = 32;

/// What lies at a physical address that the hardware or a loader fixes.
template <typename Item>
Item* at_address(std::uintptr_t address, std::uintptr_t window = cached_window) {
    return reinterpret_cast<Item*>(window | address);  // NOLINT(performance-no-int-to-ptr)
}

template <typename Word>
struct Register {
    std::uintptr_t address;

    Word read() const { return *at_address<volatile Word>(address, uncached_window); }
    void write(std::uint32_t value) const {
        *at_address<volatile Word>(address, uncached_window) = static_cast<Word>(value);
    }
    bool has(std::uint32_t bits) const { return (read() & bits) != 0; }
};
using Register16 = Register<std::uint16_t>;
using Register32 = Register<std::uint32_t>;

inline Register32 socket_register(std::uintptr_t offset) {
    return {machine.sockets + offset};
}

inline constexpr Register32 interrupts_raised{0x0c00'3000};
inline constexpr std::uint32_t audio_interrupt = 1 << 6;
inline constexpr std::uint32_t video_interrupt = 1 << 8;
inline constexpr std::uint32_t drawn_interrupt = 1 << 10;
inline constexpr std::uint32_t reset_button_is_up = 1 << 16;

inline std::uint32_t physical(const void* place) {
    return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(place) & ~uncached_window);
}

// These are in processor.S.
extern "C" {
void evict_lines(std::uintptr_t first, std::uintptr_t end);
void finish_writes();
Wide timer_count();

/// Returns what `restore_interrupts` takes.
std::uint32_t block_interrupts();
void restore_interrupts(std::uint32_t before);
}

/// Devices do not see the processor's cache, so memory goes through here before each use that one makes of
/// it. What a device writes must be whole lines. Returns the address that the device knows it by. No emulator
/// notices a call that is missing.
inline std::uint32_t hand_over(const void* first, std::size_t bytes) {
    const auto start = reinterpret_cast<std::uintptr_t>(first);
    if (bytes > 0) evict_lines(start & ~(cache_line_bytes - 1), start + bytes);
    return physical(first);
}

template <typename Item, std::size_t Count>
std::uint32_t hand_over(std::array<Item, Count>& items) {
    return hand_over(items.data(), sizeof items);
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

inline constexpr Microseconds millisecond = 1000;
inline constexpr Microseconds second = 1000 * millisecond;

/// Since the system was started.
Microseconds time_now();

/// False if it has not come about in that time.
template <typename Condition>
[[nodiscard]] bool comes_within(Microseconds patience, Condition is_ready) {
    if (is_ready()) return true;
    for (const Microseconds until = time_now() + patience; time_now() < until;) {
        if (is_ready()) return true;
    }
    return is_ready();
}

inline void pause(Microseconds length) {
    static_cast<void>(comes_within(length, [] { return false; }));
}

/// Nothing takes a chip two seconds, so after that the crash screen names it.
template <typename Condition>
void await(const char* device, Condition is_ready, Microseconds patience = 2 * second) {
    if (!comes_within(patience, is_ready)) crash({"There is no answer from ", device, "."});
}

}  // namespace ws::gx
