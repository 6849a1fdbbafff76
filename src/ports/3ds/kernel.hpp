#pragma once
// The 3DS's operating system: its kernel's calls, and messages to the processes that own the hardware.

#include <cassert>
#include <optional>
#include <type_traits>
#include <utility>

#include "core/base/text.hpp"
#include "core/shell/ticker.hpp"

namespace ws::ctr {

using Word = std::uint32_t;
using Handle = Word;

inline constexpr Handle this_process = 0xffff8001;
inline constexpr Word page_bytes = 4096;

/// Nothing that works keeps us waiting for this long.
inline constexpr Microseconds patience = 4'000'000;

/// Says why on the lower screen, and waits to be closed.
[[noreturn]] void crash(Pieces cause);

template <typename Value>
Word word_of(Value value) {
    if constexpr (std::is_pointer_v<Value>) {
        return static_cast<Word>(reinterpret_cast<std::uintptr_t>(value));
    } else {
        return static_cast<Word>(value);
    }
}

template <typename Pointee>
Pointee* at_address(Word address) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel deals in addresses.
    return reinterpret_cast<Pointee*>(std::uintptr_t{address});
}

extern "C" {
/// Finishes every access to memory before any that follows.
void memory_barrier();

/// For a word that another process changes too. It fails if that is not `expected`, and now and then anyway.
bool replace_word(volatile Word* word, Word expected, Word value);
}

Microseconds time_now();
void sleep_for(Microseconds time);
void print_debug_line(std::string_view line);
[[noreturn]] void exit_process();

/// Asks every few milliseconds, and gives up when it is out of `patience`.
template <typename Condition>
[[nodiscard]] bool comes_true(Condition condition) {
    for (const Microseconds until = time_now() + patience; !condition(); sleep_for(5000)) {
        if (time_now() > until) return false;
    }
    return true;
}

Handle create_event();
void signal_event(Handle event);
void close_handle(Handle handle);
void release_mutex(Handle mutex);

/// For a mutex or a thread. False if the time ran out.
[[nodiscard]] bool wait_for(Handle handle, Microseconds most = patience);

/// Waits for an event, and clears it.
[[nodiscard]] bool take_event(Handle event, Microseconds most = patience);

/// The same with no limit, for when another program has the screens. Returns which it was.
int take_either_event(const std::array<Handle, 2>& events);

/// It runs on our core, ahead of the main thread, and has to end by `exit_thread`.
Handle start_thread(void (*run)(), Block stack);
[[noreturn]] void exit_thread();

enum class Access : Word { none = 0, read = 1, read_write = 3, any = 0x10000000 };

/// Places for what other processes share with us.
enum class Window : Word { screens = 0x10000000, input = 0x10010000, capture = 0x10100000 };

Byte* map_block(Handle block, Window window, Access ours, Access theirs = Access::any);
void unmap_block(Handle block, Window window);

/// `pages` are of the heap.
Handle share_block(Block pages, Access ours);

/// Contiguous memory, which is the only kind that the GPU and the DSP can reach. It is never given back.
Block take_linear(std::size_t bytes);
Word physical_address(const void* linear);

template <typename Item>
std::span<Item> take_linear_array(std::size_t count) {
    return {reinterpret_cast<Item*>(take_linear(count * sizeof(Item)).data()), count};
}

// A message is a header, plain words, and then pairs: one of these, and the handle or address that it
// describes.

constexpr Word header(Word command, Word plain_words = 0, Word described_words = 0) {
    return command << 16 | plain_words << 6 | described_words;
}
inline constexpr Word a_handle = 0;
inline constexpr Word our_process_id = 0x20;
constexpr Word copied(std::size_t bytes, Word slot = 0) {
    return static_cast<Word>(bytes) << 14 | slot << 10 | 2;
}
constexpr Word lent_to_read(std::size_t bytes) {
    return static_cast<Word>(bytes) << 4 | 0xa;
}
constexpr Word lent_to_write(std::size_t bytes) {
    return static_cast<Word>(bytes) << 4 | 0xc;
}

struct Reply {
    Word request = 0;
    std::int32_t result = 0;  ///< Some successes are not 0.
    std::array<Word, 6> values{};

    bool is_good() const { return result >= 0; }

    /// Crashes unless it is good.
    Reply or_crash() const;
};

/// `answer` takes the bytes that the reply copies to us, if there are any.
Reply send(Handle session, std::span<const Word> message, Block answer = {});

template <typename... Values>
Reply ask(Handle session, Values... values) {
    return send(session, std::array{word_of(values)...});
}

/// 0 if this program may not use it.
Handle open_service(std::string_view name);

}  // namespace ws::ctr
