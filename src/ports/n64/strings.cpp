// The part of <string.h> that is worth tuning for this processor. bare/libc/strings.cpp has the rest.

#include "ports/n64/blocks.hpp"

namespace ws::n64 {

using std::size_t, std::uint8_t;

extern "C" {

[[gnu::noinline]] void* memcpy(void* to, const void* from, size_t bytes) {
    copy_forwards(static_cast<uint8_t*>(to), static_cast<const uint8_t*>(from), bytes);
    return to;
}

void* memmove(void* to, const void* from, size_t bytes) {
    if (reinterpret_cast<std::uintptr_t>(to) - reinterpret_cast<std::uintptr_t>(from) >= bytes)
        return memcpy(to, from, bytes);
    copy_backwards(static_cast<uint8_t*>(to), static_cast<const uint8_t*>(from), bytes);
    return to;
}

void* memset(void* to, int byte, size_t bytes) {
    fill(static_cast<uint8_t*>(to), static_cast<uint8_t>(byte), bytes);
    return to;
}

int memcmp(const void* a, const void* b, size_t bytes) {
    return compare(static_cast<const uint8_t*>(a), static_cast<const uint8_t*>(b), bytes);
}
}

}  // namespace ws::n64
