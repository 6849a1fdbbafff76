#include "core/base/blake2s.hpp"

#include <algorithm>

namespace ws {
namespace {

using Word = std::uint32_t;
using Words = std::array<Word, 16>;

constexpr std::array<Word, 8> initial_state{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                            0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

/// A fan-out and a depth of 1, no key, and 32 bytes of digest.
constexpr Word parameters = 0x01010020;

/// The order in which each round takes the block's words: a hexadecimal digit each, from the left.
constexpr std::array<std::uint64_t, 10> schedules{
    0x0123456789abcdef, 0xea489fd61c02b753, 0xb8c052fdae367194, 0x7931dcbe265a40f8, 0x905724afe1bc683d,
    0x2c6a0b834d75fe19, 0xc51fed4a0763928b, 0xdb7ec13950f4862a, 0x6fe9b308c2d714a5, 0xa2847615fb9e3cd0};

constexpr Word rotate_right(Word word, int bits) {
    return word >> bits | word << (32 - bits);
}

/// Stirs the schedule's next two words into four of the state's.
inline void mix(Word& a, Word& b, Word& c, Word& d, const Words& block, std::uint64_t& schedule) {
    a += b + block[static_cast<std::size_t>(schedule >> 60)];
    d = rotate_right(d ^ a, 16);
    c += d;
    b = rotate_right(b ^ c, 12);
    a += b + block[static_cast<std::size_t>(schedule >> 56 & 15)];
    d = rotate_right(d ^ a, 8);
    c += d;
    b = rotate_right(b ^ c, 7);
    schedule <<= 8;
}

}  // namespace

Blake2s::Blake2s() : state_(initial_state) {
    state_[0] ^= parameters;
}

void Blake2s::add(Bytes bytes) {
    while (!bytes.empty()) {
        if (filled_ == block_.size()) compress(false);
        const std::size_t count = std::min(bytes.size(), block_.size() - filled_);
        std::copy_n(bytes.data(), count, block_.data() + filled_);
        filled_ += count;
        length_ += count;
        bytes = bytes.subspan(count);
    }
}

Digest Blake2s::finish() {
    std::fill(block_.data() + filled_, block_.data() + block_.size(), Byte{0});
    compress(true);
    Digest digest;
    for (std::size_t index = 0; index < digest.size(); ++index) {
        digest[index] = static_cast<Byte>(state_[index / 4] >> (index % 4 * 8));
    }
    return digest;
}

void Blake2s::compress(bool last) {
    Words block;
    for (std::size_t index = 0; index < block.size(); ++index) {
        const Byte* bytes = &block_[index * 4];
        block[index] = Word{bytes[0]} | Word{bytes[1]} << 8 | Word{bytes[2]} << 16 | Word{bytes[3]} << 24;
    }
    Words v;
    std::copy(state_.begin(), state_.end(), v.data());
    std::copy(initial_state.begin(), initial_state.end(), v.data() + 8);
    v[12] ^= static_cast<Word>(length_);
    v[13] ^= static_cast<Word>(length_ >> 32);
    if (last) v[14] = ~v[14];

    for (std::uint64_t schedule : schedules) {
        mix(v[0], v[4], v[8], v[12], block, schedule);
        mix(v[1], v[5], v[9], v[13], block, schedule);
        mix(v[2], v[6], v[10], v[14], block, schedule);
        mix(v[3], v[7], v[11], v[15], block, schedule);
        mix(v[0], v[5], v[10], v[15], block, schedule);
        mix(v[1], v[6], v[11], v[12], block, schedule);
        mix(v[2], v[7], v[8], v[13], block, schedule);
        mix(v[3], v[4], v[9], v[14], block, schedule);
    }
    for (std::size_t index = 0; index < state_.size(); ++index) state_[index] ^= v[index] ^ v[index + 8];
    filled_ = 0;
}

Digest blake2s(Bytes bytes) {
    Blake2s hash;
    hash.add(bytes);
    return hash.finish();
}

}  // namespace ws
