// For a console that has no C library: as much of <string.h> as the core and Lua use, but for memcpy,
// memmove, memset and memcmp. It is compiled without the compiler's knowledge of these functions, which would
// turn each loop back into a call.

#include <cstddef>
#include <cstdint>

namespace ws {

using std::size_t, std::uint8_t;

extern "C" {

void* memcpy(void* to, const void* from, size_t bytes);

const void* memchr(const void* within, int wanted, size_t bytes) {
    for (const auto* place = static_cast<const uint8_t*>(within); bytes > 0; --bytes, ++place) {
        if (*place == static_cast<uint8_t>(wanted)) return place;
    }
    return nullptr;
}

size_t strlen(const char* text) {
    const char* end = text;
    while (*end != '\0') ++end;
    return end - text;
}

char* strcpy(char* to, const char* from) {
    return static_cast<char*>(memcpy(to, from, strlen(from) + 1));
}

int strncmp(const char* a, const char* b, size_t most) {
    for (; most > 0; --most, ++a, ++b) {
        if (*a != *b || *a == '\0') return static_cast<uint8_t>(*a) - static_cast<uint8_t>(*b);
    }
    return 0;
}

int strcmp(const char* a, const char* b) {
    return strncmp(a, b, SIZE_MAX);
}

const char* strchr(const char* text, int wanted) {
    for (; *text != static_cast<char>(wanted); ++text) {
        if (*text == '\0') return nullptr;
    }
    return text;
}

const char* strpbrk(const char* text, const char* any) {
    for (; *text != '\0'; ++text) {
        if (strchr(any, *text) != nullptr) return text;
    }
    return nullptr;
}

size_t strspn(const char* text, const char* allowed) {
    size_t length = 0;
    while (text[length] != '\0' && strchr(allowed, text[length]) != nullptr) ++length;
    return length;
}

const char* strstr(const char* text, const char* wanted) {
    for (const size_t length = strlen(wanted); strncmp(text, wanted, length) != 0; ++text) {
        if (*text == '\0') return nullptr;
    }
    return text;
}
}

}  // namespace ws
