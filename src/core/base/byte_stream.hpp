#pragma once
// Little-endian values, a byte at a time, so that alignment and byte order never matter. Running off the end
// sets a flag that stays set, and reads give zeros from then on: check once, after the last field.

#include <algorithm>

#include "core/base/geometry.hpp"
#include "core/base/text.hpp"

namespace ws {

class ByteReader {
public:
    explicit ByteReader(Bytes bytes) : rest_(bytes) {}

    Bytes bytes(std::size_t count) {
        if (failed_ || count > rest_.size()) {
            failed_ = true;
            return {};
        }
        const Bytes taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    Byte u8() { return static_cast<Byte>(number(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u32() { return number(4); }
    std::int16_t i16() { return static_cast<std::int16_t>(number(2)); }
    int i32() { return static_cast<int>(number(4)); }
    Vec3 vector() { return {i32(), i32(), i32()}; }

    /// A length byte, then that many letters.
    std::string_view short_text() { return as_text(bytes(u8())); }

    bool failed() const { return failed_; }
    Bytes rest() const { return failed_ ? Bytes{} : rest_; }

private:
    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        const Bytes digits = bytes(size);
        for (std::size_t index = 0; index < digits.size(); ++index) {
            value |= std::uint32_t{digits[index]} << (8 * index);
        }
        return value;
    }

    Bytes rest_;
    bool failed_ = false;
};

class ByteWriter {
public:
    explicit ByteWriter(Block room) : room_(room) {}

    void bytes(Bytes bytes) {
        failed_ = failed_ || bytes.size() > room_.size() - size_;
        if (failed_) return;
        std::copy(bytes.begin(), bytes.end(), room_.data() + size_);
        size_ += bytes.size();
    }

    void u8(std::uint32_t value) { number(value, 1); }
    void u16(std::uint32_t value) { number(value, 2); }
    void u32(std::uint32_t value) { number(value, 4); }
    void vector(Vec3 value) {
        for (const int along : {value.x, value.y, value.z}) u32(along);
    }

    /// The text is at most 255 bytes.
    void short_text(std::string_view text) {
        u8(static_cast<Byte>(text.size()));
        bytes(as_bytes(text));
    }

    bool failed() const { return failed_; }
    Bytes written() const { return room_.first(size_); }

private:
    void number(std::uint32_t value, std::size_t size) {
        const std::array<Byte, 4> digits{static_cast<Byte>(value), static_cast<Byte>(value >> 8),
                                         static_cast<Byte>(value >> 16), static_cast<Byte>(value >> 24)};
        bytes({digits.data(), size});
    }

    Block room_;
    std::size_t size_ = 0;
    bool failed_ = false;
};

}  // namespace ws
