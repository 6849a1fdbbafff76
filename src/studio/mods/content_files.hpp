#pragma once
// Reads the data files among a content's resources: docs/mods.md has their fields.

#include "studio/mods/content.hpp"

namespace ws::worlds {

inline constexpr std::string_view usual_template = "core:templates/flat";

/// Fills in all that follows from its `resources`. It reports every mistake, and is false if there was one.
[[nodiscard]] bool read_content(Content& content, Reporter& reporter);

}  // namespace ws::worlds
