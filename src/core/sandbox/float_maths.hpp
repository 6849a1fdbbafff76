#pragma once
// Functions of Lua's floats that give the same bits on every platform.

namespace ws {

float float_square_root(float x);
float float_floor(float x);

}  // namespace ws
