#pragma once
// Text without a heap or printf.

#include <array>
#include <concepts>
#include <initializer_list>
#include <string_view>

#include "core/base/units.hpp"

namespace ws {

template <int Capacity>
class Text;

/// One piece of a sentence: a string, or an integer written in decimal.
class Piece {
public:
    Piece(std::string_view text) : text_(text) {}
    Piece(const char* text) : text_(text) {}
    template <int Capacity>
    Piece(const Text<Capacity>& text) : text_(text.view()) {}
    template <std::integral Number>
    Piece(Number number) : number_(static_cast<Wide>(number)), is_number_(true) {}

    /// Writes as much as fits and returns how much that was.
    int write(std::span<char> room) const;

private:
    std::string_view text_;
    Wide number_ = 0;
    bool is_number_ = false;
};

/// A sentence in pieces, such as `{"has ", count, " parts"}`. It lives until the end of the statement.
using Pieces = std::initializer_list<Piece>;

/// A string of at most `Capacity` bytes. What does not fit is cut off.
template <int Capacity>
class Text {
public:
    Text() = default;
    Text(Pieces pieces) { append(pieces); }

    Text& append(Pieces pieces) {
        for (const Piece& piece : pieces) {
            size_ += piece.write({letters_.data() + size_, static_cast<std::size_t>(Capacity - size_)});
        }
        letters_[size_] = '\0';
        return *this;
    }

    void truncate(int size) {
        size_ = size;
        letters_[size_] = '\0';
    }

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const char* c_str() const { return letters_.data(); }
    std::string_view view() const { return {letters_.data(), static_cast<std::size_t>(size_)}; }

private:
    std::array<char, Capacity + 1> letters_{};
    int size_ = 0;
};

inline std::string_view as_text(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline Bytes as_bytes(std::string_view text) {
    return {reinterpret_cast<const Byte*>(text.data()), text.size()};
}

}  // namespace ws
