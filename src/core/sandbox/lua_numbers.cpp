// What Lua calls in place of the C library's maths and number text.

#include "core/sandbox/decimal.hpp"
#include "core/sandbox/float_maths.hpp"
#include "core/sandbox/format.hpp"
#include "core/sandbox/lua.hpp"

int luai_format(char* text, size_t size, const char* format, ...) {
    std::va_list values;
    va_start(values, format);
    const int length = ws::format_text({text, size}, format, values);
    va_end(values);
    return length;
}

float luai_read_float(const char* text, char** end) {
    const ws::FloatRead read = ws::read_float(text);
    *end = const_cast<char*>(text + read.length);
    return read.value;
}

// clang-format off
float luai_floor(float x) { return ws::float_floor(x); }
float luai_remainder(float x, float y) { return ws::float_remainder(x, y); }
float luai_split(float x, int* exponent) { return ws::float_split(x, *exponent); }
float luai_scale(float x, int exponent) { return ws::float_scale(x, exponent); }
float luai_square_root(float x) { return ws::float_square_root(x); }
float luai_power(float x, float y) { return ws::float_power(x, y); }
float luai_exponential(float x) { return ws::float_exponential(x); }
float luai_logarithm(float x) { return ws::float_logarithm(x); }
float luai_logarithm_in(float x, float base) { return ws::float_logarithm(x, base); }
float luai_sine(float x) { return ws::float_sine(x); }
float luai_cosine(float x) { return ws::float_cosine(x); }
float luai_tangent(float x) { return ws::float_tangent(x); }
float luai_arc_sine(float x) { return ws::float_arc_sine(x); }
float luai_arc_cosine(float x) { return ws::float_arc_cosine(x); }
float luai_arc_tangent(float y, float x) { return ws::float_arc_tangent(y, x); }
// clang-format on
