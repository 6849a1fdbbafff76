#pragma once
// The engine's own values in Lua. Each is a userdata whose first byte says what it is, so checking a type is
// one load; scripts can reach no other userdata.

#include <new>

#include "core/base/units.hpp"
#include "core/sandbox/lua.hpp"

namespace ws {

enum class ObjectType : Byte {
    vec,
    player,
    node,
    scene,
    signal,
    connection,
    task,
    tween,
    random,
    state,
    voice,
    element,
    element_tween,
    save,
    hidden
};

/// The registry's numbered slots.
enum class Stored : int {
    jobs = LUA_RIDX_LAST + 1,
    timers,
    idle_fibers,
    modules,
    players,
    scenes,
    nodes,
    elements,
    session,
    messages,  ///< Signals by name, like the next.
    actions,
    requests,
    metatables,  ///< The first of one for each `ObjectType`.
};

inline void push_stored(lua_State* lua, Stored slot) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, static_cast<int>(slot));
}

constexpr int metatable_slot(ObjectType type) {
    return static_cast<int>(Stored::metatables) + static_cast<int>(type);
}

/// Pushes a copy of `object`, whose first member is its `type`.
template <typename Object>
Object& push_object(lua_State* lua, const Object& object, int user_values = 0) {
    auto* copy = new (lua_newuserdatauv(lua, sizeof(Object), user_values)) Object(object);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, metatable_slot(object.type));
    lua_setmetatable(lua, -2);
    return *copy;
}

/// Null if the value is anything else.
template <typename Object>
Object* to_object(lua_State* lua, int index, ObjectType type) {
    void* memory = lua_touserdata(lua, index);
    return memory != nullptr && *static_cast<ObjectType*>(memory) == type ? static_cast<Object*>(memory)
                                                                          : nullptr;
}

/// For a value that is known to be one.
template <typename Object>
Object& as_object(lua_State* lua, int index) {
    return *static_cast<Object*>(lua_touserdata(lua, index));
}

}  // namespace ws
