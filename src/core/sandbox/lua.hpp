#pragma once
// Lua is compiled as C, so its errors unwind by longjmp: a function that calls it holds nothing with a
// destructor.

extern "C" {
#include <lauxlib.h>
#include <lua.h>
}
