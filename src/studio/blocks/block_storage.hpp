#pragma once
// A row of block states, as a palette and an index into it for each place. An index has as few bits as the
// palette needs, so with one state there are none.
//
// Each entry counts the places that use it. One that none uses is taken for the next new state.

#include <optional>
#include <string>
#include <vector>

#include "core/base/units.hpp"

namespace ws::worlds {

class BlockStorage {
public:
    static constexpr int largest_size = 0xffff;

    struct Entry {
        std::string state;
        int references = 0;
        std::size_t hash = 0;  ///< Of the state: they begin alike, so comparing them is slow.
    };

    /// `size` is from 1 to `largest_size`.
    BlockStorage(int size, std::string_view state);

    void fill(std::string_view state);
    void set(int place, std::string_view state);

    /// It lasts until the next change.
    std::string_view get(int place) const { return palette_[index_at(place)].state; }

    /// Drops the entries that are not used, and narrows the indices to suit.
    void compress();

    /// Widens the indices at once for this many states, so that `set` need not do so step by step.
    void pre_grow(int states);

    /// Storages with the same states in the same places give the same bytes.
    std::vector<Byte> serialize() const;

    /// Nothing unless the bytes are whole and agree with themselves.
    static std::optional<BlockStorage> deserialize(Bytes bytes);

    int size() const { return size_; }
    int index_bits() const { return bits_; }
    std::size_t volume_bytes() const { return volume_.size(); }
    std::span<const Entry> palette() const { return palette_; }
    int index_at(int place) const;

private:
    void put_index(int place, int index);
    int entry_for(std::string_view state);
    void repack(int bits, std::span<const int> new_indices);

    int size_;
    int bits_ = 0;
    std::vector<Entry> palette_;
    std::vector<Byte> volume_;  ///< The indices with no gaps, from each byte's lowest bit.
};

inline int BlockStorage::index_at(int place) const {
    const int first = place * bits_;
    unsigned window = 0;
    for (int taken = 0; taken < first % 8 + bits_; taken += 8)
        window |= unsigned{volume_[(first + taken) / 8]} << taken;
    return static_cast<int>(window >> first % 8 & ((1U << bits_) - 1));
}

}  // namespace ws::worlds
