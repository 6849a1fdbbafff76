#pragma once

#include <map>
#include <string>

namespace ws {

/// Each string, number and boolean as text, by its JSON pointer. Empty unless it is JSON that is nested at
/// most 8 deep and has at most 4,096 values. A character that is given by its number becomes a question mark.
std::map<std::string, std::string> json_fields(std::string_view json);

}  // namespace ws
