#pragma once
// Scene files, written tidily: a node on each line, and fields in one order.

#include "formats/ydoc/value.hpp"

namespace ws::worlds {

/// A scene, or a node of one. Its fields are as Lua has them: lists for `{1, 2, 3}`, and objects for tables
/// with names.
struct SceneNode {
    ydoc::Object fields;
    std::vector<SceneNode> children;
};

std::string scene_text(const SceneNode& scene);

/// A Lua expression.
std::string lua_text(const ydoc::Value& value);

}  // namespace ws::worlds
