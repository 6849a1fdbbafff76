#pragma once
// Runs one data file as the engine does, in its sandbox and within its limits, whatever the rest of its
// folder is like.

#include "core/api/manifest.hpp"
#include "studio/folders/scene_text.hpp"

namespace ws::worlds {

/// More than a scene may hold, so that one which is over its budget can be opened and thinned out.
inline constexpr int most_edited_nodes = 4 * limits::nodes;

/// The fields that were written, known or not, with lengths rounded as the engine rounds them. Nothing, after
/// reporting why, if the file fails or has something that a room could not hold.
std::optional<SceneNode> read_scene_text(std::string_view name, std::string_view text, Output& output);

std::optional<Manifest> read_manifest_text(std::string_view text, Output& output);

}  // namespace ws::worlds
