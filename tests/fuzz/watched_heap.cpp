#include "fuzz/watched_heap.hpp"

#include <cstring>

#include "core/base/heap.hpp"
#include "fuzz/fuzzer.hpp"

// ASan's own header comes only with its runtime, which the linter does not have.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __asan_poison_memory_region(const volatile void* start, std::size_t bytes);
extern "C" void __asan_unpoison_memory_region(const volatile void* start, std::size_t bytes);
extern "C" void* __asan_region_is_poisoned(void* start, std::size_t bytes);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace ws {
namespace {

constexpr std::size_t gap = 2 * Heap::granule;

/// For all heaps together. Nothing in it is used twice between resets.
alignas(Heap::granule) std::array<Byte, std::size_t{64} << 20> room;
std::size_t room_used = 0;
int refusal_period = 0;
int requests = 0;

std::uint32_t granules_for(std::size_t bytes) {
    return static_cast<std::uint32_t>((bytes + Heap::granule - 1) / Heap::granule);
}

}  // namespace

void fuzz::reset_heaps() {
    room_used = 0;
    refuse_every(0);
}

void fuzz::refuse_every(int period) {
    refusal_period = period;
    requests = 0;
}

// Of a heap's own fields, `frontier_` counts what is in use.

Heap::Heap(Block block) : words_(nullptr), end_(granules_for(block.size())), frontier_(0) {}

void* Heap::allocate(std::size_t bytes) {
    const std::size_t spaced = granules_for(bytes) * granule + gap;
    const bool is_refused = refusal_period != 0 && ++requests % refusal_period == 0;
    if (is_refused || granules_for(bytes) > end_ - frontier_ || spaced > room.size() - room_used)
        return nullptr;
    frontier_ += granules_for(bytes);
    Byte* const chunk = &room[std::exchange(room_used, room_used + spaced)];
    __asan_poison_memory_region(chunk, spaced);
    __asan_unpoison_memory_region(chunk, bytes);
    return chunk;
}

void Heap::release(void* chunk, std::size_t bytes) {
    Byte* const start = static_cast<Byte*>(chunk);
    fuzz::require(__asan_region_is_poisoned(start, bytes + 1) == start + bytes,
                  "a chunk is freed once, with the size that it has");
    frontier_ -= granules_for(bytes);
    __asan_poison_memory_region(chunk, granules_for(bytes) * granule);
}

void* Heap::resize(void* chunk, std::size_t old_bytes, std::size_t new_bytes) {
    if (new_bytes <= old_bytes) {
        release(chunk, old_bytes);
        frontier_ += granules_for(new_bytes);
        __asan_unpoison_memory_region(chunk, new_bytes);
        return chunk;
    }
    void* const moved = allocate(new_bytes);
    if (moved == nullptr) return nullptr;
    std::memcpy(moved, chunk, old_bytes);
    release(chunk, old_bytes);
    return moved;
}

}  // namespace ws
