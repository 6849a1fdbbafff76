#pragma once
// Fields of a mod's data files that are IDs, or plain values for a world. Each is empty if it is absent, or
// after its mistake has been reported.

#include "formats/ydoc/value.hpp"
#include "studio/blocks/data_fields.hpp"

namespace ws::worlds {

/// What a world cannot hold is undefined. It knows the tags that `decoded_node` gives Lua's values.
ydoc::Value value_of(const cdml::Node& node);

/// One of `known`.
std::string read_id(DataFields& fields, std::string_view key, std::string_view noun,
                    const std::vector<std::string>& known);

ydoc::Object read_object(DataFields& fields, std::string_view key);

/// Three numbers of units.
Vec3 read_lengths(DataFields& fields, std::string_view key);

}  // namespace ws::worlds
