// The part of <string.h> that is worth tuning. This processor moves words at any address, and at once.

#include <cstddef>
#include <cstdint>

namespace ws::gx {

using std::size_t, std::uint8_t;
using Word [[gnu::may_alias, gnu::aligned(1)]] = std::uint32_t;

extern "C" {

void* memcpy(void* to, const void* from, size_t bytes) {
    auto* next = static_cast<uint8_t*>(to);
    const auto* source = static_cast<const uint8_t*>(from);
    for (; bytes >= sizeof(Word); bytes -= sizeof(Word), next += sizeof(Word), source += sizeof(Word))
        *reinterpret_cast<Word*>(next) = *reinterpret_cast<const Word*>(source);
    for (; bytes > 0; --bytes) *next++ = *source++;
    return to;
}

void* memmove(void* to, const void* from, size_t bytes) {
    if (reinterpret_cast<std::uintptr_t>(to) - reinterpret_cast<std::uintptr_t>(from) >= bytes)
        return memcpy(to, from, bytes);
    for (; bytes > 0; --bytes)
        static_cast<uint8_t*>(to)[bytes - 1] = static_cast<const uint8_t*>(from)[bytes - 1];
    return to;
}

void* memset(void* to, int byte, size_t bytes) {
    auto* next = static_cast<uint8_t*>(to);
    for (; bytes >= sizeof(Word); bytes -= sizeof(Word), next += sizeof(Word))
        *reinterpret_cast<Word*>(next) = static_cast<uint8_t>(byte) * 0x0101'0101U;
    for (; bytes > 0; --bytes) *next++ = static_cast<uint8_t>(byte);
    return to;
}

int memcmp(const void* a, const void* b, size_t bytes) {
    for (size_t at = 0; at < bytes; ++at) {
        const int difference = static_cast<const uint8_t*>(a)[at] - static_cast<const uint8_t*>(b)[at];
        if (difference != 0) return difference;
    }
    return 0;
}
}

}  // namespace ws::gx
