#include "core/base/heap.hpp"

#include <algorithm>
#include <random>
#include <vector>

#include <gtest/gtest.h>

namespace ws {
namespace {

constexpr std::size_t block_bytes = 64 * 1024;
constexpr std::size_t bitmap_bytes = block_bytes / 64;
constexpr std::size_t usable_bytes = block_bytes - bitmap_bytes;
constexpr Byte never_written = 0xEE;

struct Fixture {
    std::vector<Byte> block = std::vector<Byte>(block_bytes, never_written);
    Heap heap{block};
};

struct Chunk {
    Byte* start;
    std::size_t size;
    Byte filler;

    bool intact() const {
        return std::count(start, start + size, filler) == static_cast<std::ptrdiff_t>(size);
    }
};

TEST(Heap, FillsItsBlockWithNoHeaders) {
    Fixture fixture;
    std::size_t count = 0;
    while (fixture.heap.allocate(24) != nullptr) ++count;
    EXPECT_EQ(count, usable_bytes / 24);
}

TEST(Heap, RefusesWhatCannotFit) {
    Fixture fixture;
    EXPECT_EQ(fixture.heap.allocate(usable_bytes + 1), nullptr);
    EXPECT_EQ(fixture.heap.allocate(SIZE_MAX), nullptr);
    void* chunk = fixture.heap.allocate(100);
    EXPECT_EQ(fixture.heap.resize(chunk, 100, SIZE_MAX), nullptr);
    EXPECT_EQ(fixture.heap.resize(chunk, 100, usable_bytes), chunk);
}

TEST(Heap, ReusesFreedRoomBeforeTouchingMore) {
    Fixture fixture;
    for (int round = 0; round < 1000; ++round) {
        void* small = fixture.heap.allocate(40);
        void* large = fixture.heap.allocate(900);
        fixture.heap.release(small, 40);
        fixture.heap.release(large, 900);
    }
    EXPECT_TRUE((Chunk{&fixture.block[4096], block_bytes - 4096, never_written}.intact()));
}

TEST(Heap, MergesAFreedChunkWithBothNeighbours) {
    Fixture fixture;
    void* first = fixture.heap.allocate(1000);
    void* middle = fixture.heap.allocate(8);
    void* last = fixture.heap.allocate(1000);
    fixture.heap.allocate(8);
    fixture.heap.release(first, 1000);
    fixture.heap.release(last, 1000);
    fixture.heap.release(middle, 8);
    EXPECT_EQ(fixture.heap.allocate(2008), first);
}

TEST(Heap, GrowsAndShrinksInPlace) {
    Fixture fixture;
    void* chunk = fixture.heap.allocate(64);
    void* neighbour = fixture.heap.allocate(640);
    fixture.heap.allocate(8);
    fixture.heap.release(neighbour, 640);
    EXPECT_EQ(fixture.heap.resize(chunk, 64, 704), chunk);
    EXPECT_EQ(fixture.heap.resize(chunk, 704, 64), chunk);
    EXPECT_EQ(fixture.heap.allocate(640), neighbour);
}

/// Allocates, resizes or frees one chunk, and checks that nothing has written over it meanwhile.
void churn(Heap& heap, Chunk& chunk, std::mt19937& random) {
    ASSERT_TRUE(chunk.intact());
    if (chunk.start != nullptr && random() % 3 != 0) {
        heap.release(chunk.start, chunk.size);
        chunk = {};
        return;
    }
    const std::size_t size = 1 + random() % (random() % 8 == 0 ? 4000 : 100);
    void* start = chunk.start == nullptr ? heap.allocate(size) : heap.resize(chunk.start, chunk.size, size);
    if (start == nullptr) return;
    ASSERT_EQ(reinterpret_cast<std::uintptr_t>(start) % Heap::granule, 0);
    ASSERT_TRUE((Chunk{static_cast<Byte*>(start), std::min(size, chunk.size), chunk.filler}.intact()));
    chunk = {static_cast<Byte*>(start), size, static_cast<Byte>(random())};
    std::fill_n(chunk.start, size, chunk.filler);
}

TEST(Heap, KeepsContentsThroughChurnAndEndsUpWhole) {
    Fixture fixture;
    std::mt19937 random(64);
    std::vector<Chunk> chunks(400);
    for (int step = 0; step < 100'000 && !HasFailure(); ++step) {
        churn(fixture.heap, chunks[random() % chunks.size()], random);
    }
    for (const Chunk& chunk : chunks) {
        if (chunk.start != nullptr) fixture.heap.release(chunk.start, chunk.size);
    }
    EXPECT_EQ(fixture.heap.allocate(usable_bytes), &fixture.block[bitmap_bytes]);
}

}  // namespace
}  // namespace ws
