#pragma once
// The part of printf that Lua needs, with the same text on every platform. NaN has no sign.

#include <cstdarg>
#include <span>

namespace ws {

/// As vsnprintf, for %c %d %i %u %o %x %X %s %e %E %f %g %G with flags, a width and a precision. A double
/// must hold a float's value. Returns the length written, which stops short of the end of `room`.
int format_text(std::span<char> room, const char* format, std::va_list values);

}  // namespace ws
