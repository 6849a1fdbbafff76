#pragma once
// From Lua tables to UI elements: a file in `ui/`, or the tree that a script hands to `ui.new` or `add`.

#include "core/api/context.hpp"

namespace ws {

/// Adds the tree that is on top of the stack under `parent`, and reports every problem, from `place` down.
/// After any, it leaves nothing behind and gives `no_slot`.
Slot read_elements(lua_State* lua, ElementTree& tree, Slot parent, const Place& place, Reporter& reporter);

/// The same for a layout file, as a new root.
Slot read_layout(lua_State* lua, ElementTree& tree, EntryId file, Reporter& reporter);

/// Warns of the first element that would reach off the smallest screen.
void check_safe_area(ElementTree& tree, bool hidden_too, const Package& package, Reporter& reporter);

}  // namespace ws
