#pragma once

#include "core/api/handles.hpp"

namespace ws {

inline Handle handle_of(ElementId element) {
    return {.type = ObjectType::element, .element = element};
}

/// The __index and __newindex of the element at index 1, for the field named at index 2.
int read_element_field(lua_State* lua);
int write_element_field(lua_State* lua);

/// Adds the tree that is the last argument under `parent`, and returns it.
int add_elements(lua_State* lua, Slot parent, const char* caller);

/// Removes the UI's tweens that are over, and queues their `finished` handlers.
void finish_element_tweens(lua_State* lua);

}  // namespace ws
