#pragma once
// Functions of Lua's floats that give the same bits on every platform.
//
// They use only integers and the four operations on doubles, which IEEE 754 defines exactly, and round to a
// float once. So an answer that a float can hold comes out exactly. Zeros, infinities and NaN follow C.

namespace ws {

float float_square_root(float x);
float float_floor(float x);

/// With the sign of `x`, as C's fmod.
float float_remainder(float x, float y);

/// As C's frexp and ldexp.
float float_split(float x, int& exponent);
float float_scale(float x, int exponent);

float float_power(float x, float y);
float float_exponential(float x);
float float_logarithm(float x);
float float_logarithm(float x, float base);

/// Angles are in radians.
float float_sine(float x);
float float_cosine(float x);
float float_tangent(float x);
float float_arc_sine(float x);
float float_arc_cosine(float x);
float float_arc_tangent(float y, float x);

}  // namespace ws
