#include "core/base/heap.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace ws {
namespace {

// The words of a free chunk. One of a single granule has no room for links, so it only waits to be merged.
constexpr int length_word = 0;
constexpr int next_word = 1;
constexpr int previous_word = 2;
constexpr int length_word_before = -1;
constexpr std::uint32_t shortest_listed = 2;

constexpr int most_tries = 16;
constexpr std::uint32_t small_lengths = 32;
constexpr std::size_t most_granules = 1 << 24;

std::uint32_t granules_for(std::size_t bytes) {
    return static_cast<std::uint32_t>(std::min((bytes - 1) / Heap::granule + 1, most_granules));
}

/// Each small length has a class of its own. From there, each doubling has four.
int class_of(std::uint32_t length) {
    if (length < small_lengths) return static_cast<int>(length);
    const int doublings = 31 - std::countl_zero(length);
    return 32 + (doublings - 5) * 4 + static_cast<int>(length >> (doublings - 2) & 3);
}

}  // namespace

Heap::Heap(Block block)
    : words_(reinterpret_cast<std::uint32_t*>(block.data())),
      end_(static_cast<Granules>(std::min(block.size() / granule, most_granules))),
      frontier_((end_ + 63) / 64) {
    std::fill_n(words_, 2 * frontier_, 0);
}

void* Heap::allocate(std::size_t bytes) {
    const Granules length = granules_for(bytes);
    const Granules start = length < small_lengths ? take_small(length) : take(length);
    return start == 0 ? nullptr : &word(start, 0);
}

void Heap::release(void* chunk, std::size_t bytes) {
    const Granules start = position(chunk);
    const Granules end = start + granules_for(bytes);
    if (end == spare_start_) {
        spare_start_ = start;
    } else if (start == spare_end_) {
        spare_end_ = end;
    } else {
        replace_spare(start, end);
    }
}

void* Heap::resize(void* chunk, std::size_t old_bytes, std::size_t new_bytes) {
    const Granules start = position(chunk);
    const Granules old_length = granules_for(old_bytes);
    const Granules new_length = granules_for(new_bytes);
    if (new_length < old_length) give_back(start + new_length, old_length - new_length);
    if (new_length <= old_length) return chunk;
    replace_spare(0, 0);
    if (extend(start + old_length, new_length - old_length)) return chunk;

    void* moved = allocate(new_bytes);
    if (moved == nullptr) return nullptr;
    std::memcpy(moved, chunk, old_bytes);
    give_back(start, old_length);
    return moved;
}

/// An exact fit is best, then the spare. Failing those, the next larger chunk becomes the spare.
Heap::Granules Heap::take_small(Granules length) {
    if (const Granules exact = lists_[length]; exact != 0) {
        remove_free(exact);
        return exact;
    }
    if (spare_end_ - spare_start_ < length) {
        replace_spare(0, 0);
        const Granules start = find(length);
        if (start == frontier_) return extend(start, length) ? start : 0;
        spare_start_ = start;
        spare_end_ = start + remove_free(start);
    }
    spare_start_ += length;
    return spare_start_ - length;
}

Heap::Granules Heap::take(Granules length) {
    replace_spare(0, 0);
    const Granules start = find(length);
    return extend(start, length) ? start : 0;
}

/// A listed chunk that is long enough, or else the frontier.
Heap::Granules Heap::find(Granules length) {
    // Chunks of the request's own class may be too short, so only a few are tried. Any of a later class will
    // do.
    const int own_class = class_of(length);
    Granules start = lists_[own_class];
    for (int tries = 0; start != 0 && tries < most_tries; ++tries, start = word(start, next_word)) {
        if (word(start, length_word) >= length) return start;
    }
    start = lists_[first_class_from(own_class + 1)];
    return start == 0 ? frontier_ : start;
}

void Heap::replace_spare(Granules start, Granules end) {
    if (spare_start_ != spare_end_) give_back(spare_start_, spare_end_ - spare_start_);
    spare_start_ = start;
    spare_end_ = end;
}

/// Claims the `extra` granules that begin at `end`, if they are free.
bool Heap::extend(Granules end, Granules extra) {
    if (end == frontier_) {
        if (extra > end_ - frontier_) return false;
        frontier_ += extra;
        return true;
    }
    if (!is_free_end(end) || word(end, length_word) < extra) return false;
    const Granules length = remove_free(end);
    if (length > extra) add_free(end + extra, length - extra);
    return true;
}

void Heap::give_back(Granules start, Granules length) {
    Granules end = start + length;
    if (is_free_end(start - 1)) start -= remove_free(start - word(start, length_word_before));
    if (end == frontier_) {
        frontier_ = start;
        return;
    }
    if (is_free_end(end)) end += remove_free(end);
    add_free(start, end - start);
}

/// Class 0, which is always empty, if there is none.
int Heap::first_class_from(int size_class) const {
    std::uint32_t wanted = ~std::uint32_t{0} << size_class % 32;
    for (int group = size_class / 32; group < classes / 32; ++group) {
        const std::uint32_t found = occupied_[group] & wanted;
        if (found != 0) return group * 32 + std::countr_zero(found);
        wanted = ~std::uint32_t{0};
    }
    return 0;
}

void Heap::add_free(Granules start, Granules length) {
    word(start, length_word) = length;
    word(start + length, length_word_before) = length;
    flip_ends(start, length);
    if (length < shortest_listed) return;

    const int size_class = class_of(length);
    const Granules next = lists_[size_class];
    word(start, next_word) = next;
    word(start, previous_word) = 0;
    if (next != 0) word(next, previous_word) = start;
    lists_[size_class] = start;
    occupied_[size_class / 32] |= std::uint32_t{1} << size_class % 32;
}

/// Returns the chunk's length.
Heap::Granules Heap::remove_free(Granules start) {
    const Granules length = word(start, length_word);
    flip_ends(start, length);
    if (length < shortest_listed) return length;

    const int size_class = class_of(length);
    const Granules next = word(start, next_word);
    const Granules previous = word(start, previous_word);
    if (next != 0) word(next, previous_word) = previous;
    (previous != 0 ? word(previous, next_word) : lists_[size_class]) = next;
    if (lists_[size_class] == 0) occupied_[size_class / 32] &= ~(std::uint32_t{1} << size_class % 32);
    return length;
}

Heap::Granules Heap::position(const void* chunk) const {
    return static_cast<Granules>((static_cast<const std::uint32_t*>(chunk) - words_) / 2);
}

void Heap::flip_ends(Granules start, Granules length) {
    const Granules last = start + length - 1;
    words_[start / 32] ^= std::uint32_t{1} << start % 32;
    if (last != start) words_[last / 32] ^= std::uint32_t{1} << last % 32;
}

}  // namespace ws
