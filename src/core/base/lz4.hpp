#pragma once
// A decoder of one LZ4 block that takes its input in pieces of any size, so a blob streams from a cartridge
// straight into its place. A block is a list of sequences: a token, bytes to copy from the input, then an
// offset and a length to copy from earlier output. The last sequence stops before its offset.

#include "core/base/units.hpp"

namespace ws {

class Lz4Decoder {
public:
    /// `output` is exactly as long as the decoded block. No input makes it touch anything else.
    explicit Lz4Decoder(Block output) : output_(output) {}

    void feed(Bytes input);

    /// Whether the input so far is a whole, valid block that filled the output.
    bool finished() const { return next_ == Next::offset_low && written_ == output_.size(); }

private:
    enum class Next : Byte {
        token,
        literal_length,
        literals,
        offset_low,
        offset_high,
        match_length,
        nothing
    };

    Next take(Byte byte);
    Next start_literals() const;
    Next copy_match();
    std::size_t room() const { return output_.size() - written_; }

    Block output_;
    std::size_t written_ = 0;
    std::size_t literal_length_ = 0;
    std::size_t match_length_ = 0;
    std::size_t offset_ = 0;
    Next next_ = Next::token;
};

}  // namespace ws
