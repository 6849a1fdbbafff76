#pragma once
// Scene files, written tidily: a node on each line, and fields in one order.

#include "formats/ydoc/value.hpp"
#include "studio/blocks/block_types.hpp"

namespace ws::worlds {

/// A scene, or a node of one. Its fields are as Lua has them: lists for `{1, 2, 3}`, and objects for tables
/// with names.
struct SceneNode {
    ydoc::Object fields;
    std::vector<SceneNode> children;
};

/// No line is over 120 columns. Where a node's lines break does not depend on its `pos`.
std::string scene_text(const SceneNode& scene);

/// A Lua expression, which is data whatever the value holds. A long one is in lines of up to 90 columns.
///
/// Three things of Lua's have no plain value. A string that is not UTF-8 is `Bytes`, and a float with a whole
/// value is a `BigInt`. Any other table is an object whose one key is `lua_pairs`: a list of keys and values
/// in turn.
std::string lua_text(const ydoc::Value& value);
inline constexpr std::string_view lua_pairs = "[]";

/// The fields of the part that a piece is, but for its `texture`. Those with their usual values are left out.
ydoc::Object fields_of(const Piece& piece);

}  // namespace ws::worlds
