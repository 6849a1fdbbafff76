#pragma once
// The properties of blocks and entities, as the texts that a builder reads and types.

#include "studio/blocks/data_fields.hpp"
#include "studio/build/project.hpp"

namespace ws::worlds {

/// From "#rrggbb", or a list of three numbers.
std::optional<Color> color_of(const ydoc::Value& value);

std::string text_of(const ydoc::Value& value);

/// What a builder has typed, as the property keeps it. Nothing if it is not of the property's type.
std::optional<std::string> tidied(const Property& property, std::string_view typed);

/// An empty text unsets it. A block that has no such property stays as it is.
std::string with_property(const BlockTypes& types, std::string_view state, std::string_view name,
                          std::string_view text);

/// By a quarter turn, if it can be turned.
std::string turned_block(const BlockTypes& types, std::string_view state);

/// The same for an entity, in the document.
void set_property(const Project& project, Entity entity, std::string_view name, std::string_view text);

}  // namespace ws::worlds
