#pragma once
// The world's fields in Lua. A scene file, `scene:add` and a property write all read a value the same way.

#include "core/api/context.hpp"
#include "core/world/fields.hpp"

namespace ws {

using Complaint = Text<400>;

/// Reads the value at `index` for a field of `scene`, or of a node in it, which an animation needs. Its bytes
/// last until the next such call. On a failure it says why, in a sentence that names the field.
[[nodiscard]] bool to_field_value(lua_State* lua, int index, const Field& field, const Scene& scene,
                                  FieldValue& value, Complaint& complaint, Slot node = no_slot);

/// An asset of this kind that the scene may use, or `none` and why not.
EntryId find_asset(const Package& package, EntryKind kind, std::string_view name, const Scene& scene,
                   Complaint& complaint);

/// Why a write did not fit.
Complaint explain(Room room);

/// The __index and __newindex of the node or scene at index 1.
int read_field(lua_State* lua, const Field& field);
int write_field(lua_State* lua, const Field& field);

/// The field of that name, or null.
const Field* find_field(std::span<const Field> fields, std::string_view name);

/// Its type in the Lua Language Server's notation.
Text<160> type_of(const Field& field);

}  // namespace ws
