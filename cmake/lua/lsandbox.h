#pragma once
// What the edited Lua needs from the engine. lua.h includes this, and src/core/sandbox defines the functions.

/// One for each state, shared by its threads. Each thread's extra space points to it.
typedef struct LuaMachine {
    int fuel;                ///< Below zero, the machine must stop.
    unsigned serials;        ///< How many objects have been given a serial number.
    lua_State* resumed;      ///< The innermost running coroutine, or null.
    const int* parsed_line;  ///< Null unless the parser is running.
} LuaMachine;

#define luai_machine(L) (*(LuaMachine**)lua_getextraspace(L))

enum { luai_longest_string = 16 * 1024 };

/// These leave through the engine's guard, so no pcall or __close sees them.
__attribute__((noreturn, cold)) void luai_stop_for_work(lua_State* lua);
__attribute__((noreturn, cold)) void luai_stop_for_memory(lua_State* lua);
__attribute__((noreturn, cold)) void luai_stop_for_string(lua_State* lua);
__attribute__((noreturn, cold)) void luai_stop_for_error(lua_State* lua);

/// How many bytes in use should start the next collection, when the last one left `live`.
int luai_next_collection(lua_State* lua, int live);

/// Called after a full collection. Stops the machine if what is left is over the limit.
void luai_check_memory(lua_State* lua);

/// Spends fuel, and stops the machine if there was not enough.
static inline void luai_charge(lua_State* lua, int work) {
    if (luai_unlikely((luai_machine(lua)->fuel -= work) < 0)) luai_stop_for_work(lua);
}

/// Spends fuel on a short job where the running line is not known. The next instruction or charge stops.
static inline void luai_owe(lua_State* lua, int work) {
    luai_machine(lua)->fuel -= work;
}

/// The number that stands for a value's address, given when first asked for. Values that are not tables,
/// closures, full userdata or threads have 0.
unsigned lua_serial(lua_State* lua, int index);

/// snprintf for a format with one conversion, and strtof for decimal text.
int luai_format(char* text, size_t size, const char* format, ...);
float luai_read_float(const char* text, char** end);

float luai_floor(float x);
float luai_remainder(float x, float y);
float luai_split(float x, int* exponent);
float luai_scale(float x, int exponent);
float luai_square_root(float x);
float luai_power(float x, float y);
float luai_exponential(float x);
float luai_logarithm(float x);
float luai_logarithm_in(float x, float base);
float luai_sine(float x);
float luai_cosine(float x);
float luai_tangent(float x);
float luai_arc_sine(float x);
float luai_arc_cosine(float x);
float luai_arc_tangent(float y, float x);
