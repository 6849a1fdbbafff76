#pragma once
// What one cell holds. As text it is `core:blocks/brick/slope[color=#c4281c,turn=90]`, with the properties
// sorted, so equal states are equal texts. In a name or a value, a backslash goes before each of `\[],=`.

#include <map>
#include <string>

namespace ws::worlds {

inline constexpr std::string_view air = "core:blocks/fluid/air";

struct BlockState {
    std::string id{air};
    std::map<std::string, std::string, std::less<>> properties;
    friend bool operator==(const BlockState&, const BlockState&) = default;
};

std::string to_text(const BlockState& state);

/// A peer can write any text, so this takes what it can of one that is malformed.
BlockState parse_state(std::string_view text);

}  // namespace ws::worlds
