#pragma once
// The fields of a UI element, each described once, for layout files and for scripts.

#include "core/api/field_values.hpp"
#include "core/api/member.hpp"

namespace ws {

/// One field of one element, with the Lua value at `index`.
struct ElementAccess {
    lua_State* lua;
    int index;
    ElementTree& tree;
    Element& element;
    Complaint& complaint;  ///< For a value that is refused for more than its type.
};

struct ElementField {
    const char* name;
    unsigned kinds;  ///< A bit for each `ElementKind` that has it.
    void (*push)(lua_State* lua, const Element& element);
    bool (*set)(const ElementAccess& access);  ///< Nil restores the default.
    const char* expected;
    const char* type;
    const char* help;
    std::span<const std::string_view> choices;
};

/// `kind` is the first, since it settles which of the others apply.
std::span<const ElementField> element_fields();
std::span<const Member> element_field_members();
const ElementField* find_element_field(std::string_view name);

/// False, with the reason, if the field is not for this kind or the value is wrong.
[[nodiscard]] bool set_element_field(const ElementField& field, const ElementAccess& access);

}  // namespace ws
