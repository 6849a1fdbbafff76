#include "core/base/lz4.hpp"

#include <algorithm>

namespace ws {
namespace {

constexpr std::size_t shortest_match = 4;

// A length that fills its half of the token, or its byte, goes on in the next byte.
constexpr std::size_t full_nibble = 15;
constexpr Byte full_byte = 255;

}  // namespace

void Lz4Decoder::feed(Bytes input) {
    while (!input.empty() && next_ != Next::nothing) {
        std::size_t used = 1;
        if (next_ == Next::literals) {
            used = std::min(literal_length_, input.size());
            std::copy_n(input.data(), used, output_.data() + written_);
            written_ += used;
            literal_length_ -= used;
            next_ = start_literals();
        } else {
            next_ = take(input.front());
        }
        input = input.subspan(used);
    }
}

Lz4Decoder::Next Lz4Decoder::take(Byte byte) {
    switch (next_) {
    case Next::token:
        literal_length_ = byte >> 4;
        match_length_ = byte & full_nibble;
        return literal_length_ == full_nibble ? Next::literal_length : start_literals();
    case Next::literal_length:
        literal_length_ += byte;
        return byte == full_byte && literal_length_ <= room() ? Next::literal_length : start_literals();
    case Next::offset_low: offset_ = byte; return Next::offset_high;
    case Next::offset_high:
        offset_ |= std::size_t{byte} << 8;
        return match_length_ == full_nibble ? Next::match_length : copy_match();
    case Next::match_length:
        match_length_ += byte;
        return byte == full_byte && match_length_ <= room() ? Next::match_length : copy_match();
    default: return Next::nothing;
    }
}

Lz4Decoder::Next Lz4Decoder::start_literals() const {
    if (literal_length_ > room()) return Next::nothing;
    return literal_length_ == 0 ? Next::offset_low : Next::literals;
}

Lz4Decoder::Next Lz4Decoder::copy_match() {
    const std::size_t length = match_length_ + shortest_match;
    if (offset_ == 0 || offset_ > written_ || length > room()) return Next::nothing;
    // A byte at a time, since a match may run on into the bytes that it writes.
    Byte* to = output_.data() + written_;
    const Byte* from = to - offset_;
    for (std::size_t index = 0; index < length; ++index) to[index] = from[index];
    written_ += length;
    return Next::token;
}

}  // namespace ws
