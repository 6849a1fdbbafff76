#include "studio/blocks/block_storage.hpp"

#include <bit>
#include <cassert>
#include <numeric>
#include <set>

#include "core/base/byte_stream.hpp"

namespace ws::worlds {
namespace {

// As bytes: this version; the size and the number of states, in 2 bytes each; each state, after its length in
// 4; the volume.
constexpr Byte storage_format = 1;

int bits_for(std::size_t states) {
    return static_cast<int>(std::bit_width(states - 1));
}

std::size_t bytes_for(int size, int bits) {
    return (size * bits + 7) / 8;
}

BlockStorage::Entry entry_of(std::string_view state, int references) {
    return {std::string(state), references, std::hash<std::string_view>{}(state)};
}

}  // namespace

BlockStorage::BlockStorage(int size, std::string_view state) : size_(size) {
    assert(size >= 1 && size <= largest_size);
    fill(state);
}

void BlockStorage::fill(std::string_view state) {
    palette_ = std::vector{entry_of(state, size_)};
    volume_ = std::vector<Byte>();
    bits_ = 0;
}

void BlockStorage::set(int place, std::string_view state) {
    Entry& old = palette_[index_at(place)];
    if (old.state == state) return;
    --old.references;
    const int index = entry_for(state);
    if (++palette_[index].references == size_) return fill(palette_[index].state);
    put_index(place, index);
}

void BlockStorage::put_index(int place, int index) {
    const int first = place * bits_;
    const unsigned mask = ((1U << bits_) - 1) << first % 8;
    const unsigned value = static_cast<unsigned>(index) << first % 8;
    for (int done = 0; mask >> done != 0; done += 8) {
        Byte& byte = volume_[(first + done) / 8];
        byte = static_cast<Byte>((byte & ~(mask >> done)) | value >> done);
    }
}

int BlockStorage::entry_for(std::string_view state) {
    const std::size_t hash = std::hash<std::string_view>{}(state);
    const int count = static_cast<int>(palette_.size());
    int free = count;
    for (int index = 0; index < count; ++index) {
        const Entry& entry = palette_[index];
        if (entry.hash == hash && entry.state == state) return index;
        if (entry.references == 0) free = index;
    }
    if (free < count) {
        palette_[free] = entry_of(state, 0);
    } else {
        palette_.push_back(entry_of(state, 0));
        pre_grow(count + 1);
    }
    return free;
}

void BlockStorage::repack(int bits, std::span<const int> new_indices) {
    std::vector<int> indices(size_);
    for (int place = 0; place < size_; ++place) indices[place] = new_indices[index_at(place)];
    bits_ = bits;
    volume_ = std::vector<Byte>(bytes_for(size_, bits));
    for (int place = 0; place < size_; ++place) put_index(place, indices[place]);
}

void BlockStorage::pre_grow(int states) {
    const int bits = bits_for(std::clamp(states, 1, size_));
    if (bits <= bits_) return;
    std::vector<int> same(palette_.size());
    std::iota(same.begin(), same.end(), 0);
    repack(bits, same);
}

void BlockStorage::compress() {
    std::vector<Entry> used;
    std::vector<int> new_indices(palette_.size(), -1);
    for (int place = 0; place < size_; ++place) {
        const int index = index_at(place);
        if (new_indices[index] >= 0) continue;
        new_indices[index] = static_cast<int>(used.size());
        used.push_back(std::move(palette_[index]));
    }
    palette_ = std::move(used);
    repack(bits_for(palette_.size()), new_indices);
}

std::vector<Byte> BlockStorage::serialize() const {
    BlockStorage tight = *this;
    tight.compress();
    std::size_t length = 5 + tight.volume_.size();
    for (const Entry& entry : tight.palette_) length += 4 + entry.state.size();

    std::vector<Byte> bytes(length);
    ByteWriter writer(bytes);
    writer.u8(storage_format);
    writer.u16(size_);
    writer.u16(static_cast<std::uint32_t>(tight.palette_.size()));
    for (const Entry& entry : tight.palette_) {
        writer.u32(static_cast<std::uint32_t>(entry.state.size()));
        writer.bytes(as_bytes(entry.state));
    }
    writer.bytes(tight.volume_);
    return bytes;
}

std::optional<BlockStorage> BlockStorage::deserialize(Bytes bytes) {
    ByteReader reader(bytes);
    if (reader.u8() != storage_format) return {};
    const int size = reader.u16();
    const int count = reader.u16();
    if (count < 1 || count > size) return {};

    BlockStorage storage(size, {});
    storage.palette_.clear();
    std::set<std::string_view> states;
    for (int index = 0; index < count; ++index) {
        const std::string_view state = as_text(reader.bytes(reader.u32()));
        if (reader.failed() || !states.insert(state).second) return {};
        storage.palette_.push_back(entry_of(state, 0));
    }
    storage.bits_ = bits_for(count);
    if (reader.rest().size() != bytes_for(size, storage.bits_)) return {};
    storage.volume_.assign(reader.rest().begin(), reader.rest().end());
    for (int place = 0; place < size; ++place) {
        const int index = storage.index_at(place);
        if (index >= count) return {};
        ++storage.palette_[index].references;
    }
    return storage;
}

}  // namespace ws::worlds
