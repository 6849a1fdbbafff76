#pragma once
// An allocator in one block, for callers that remember sizes. Finding and freeing room take constant time.
//
// Room comes in 8-byte granules, and a chunk in use has no header. A free chunk holds its length at both
// ends, and a bitmap marks those ends, which is how a freed chunk finds neighbours to merge with. Free chunks
// are listed by size class. Nothing past the frontier has been touched, and it moves only when no list can
// serve.
//
// Small chunks mostly come and go next to each other, so one free run, the spare, is kept out of the lists
// and the bitmap, where it can shrink and grow for the price of an addition.

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/base/units.hpp"

namespace ws {

class Heap {
public:
    static constexpr std::size_t granule = 8;

    /// The block is aligned to a granule. Past 128 MB, the rest of it goes unused.
    explicit Heap(Block block);

    /// Null if no free run is long enough. Sizes are never 0.
    void* allocate(std::size_t bytes);
    void release(void* chunk, std::size_t bytes);

    /// Keeps the contents, in place if it can. On null the old chunk still stands. Shrinking never fails.
    void* resize(void* chunk, std::size_t old_bytes, std::size_t new_bytes);

private:
    using Granules = std::uint32_t;  ///< A length, or a position counted from the start of the block.
    static constexpr int classes = 128;

    Granules take_small(Granules length);
    Granules take(Granules length);
    Granules find(Granules length);
    void replace_spare(Granules start, Granules end);
    void give_back(Granules start, Granules length);
    bool extend(Granules end, Granules extra);
    int first_class_from(int size_class) const;
    void add_free(Granules start, Granules length);
    Granules remove_free(Granules start);

    Granules position(const void* chunk) const;
    std::uint32_t& word(Granules start, int index) { return words_[std::ptrdiff_t{2} * start + index]; }
    bool is_free_end(Granules at) const { return (words_[at / 32] >> at % 32 & 1) != 0; }
    void flip_ends(Granules start, Granules length);

    std::uint32_t* words_;  ///< The bitmap comes first, so position 0 can stand for "none".
    Granules end_;
    Granules frontier_;
    Granules spare_start_ = 0;
    Granules spare_end_ = 0;
    std::array<Granules, classes> lists_{};
    std::array<std::uint32_t, classes / 32> occupied_{};  ///< A bit for each list that holds a chunk.
};

}  // namespace ws
