#pragma once
// What can be told from the text of a data file without running it.

#include <optional>
#include <string>

namespace ws::worlds {

/// What it has beyond plain values: "3 comments, a loop and arithmetic". Empty if there is nothing.
std::string beyond_plain_values(std::string_view source);

/// The same text with another value for the one field `name = "..."`. Nothing unless there is exactly one.
std::optional<std::string> with_text_field(std::string_view source, std::string_view name,
                                           std::string_view expression);

}  // namespace ws::worlds
