#pragma once
// The API table, written out for people and for editors.

#include <string>

namespace ws {

/// Markdown: docs/api.md.
std::string api_reference();

/// A definitions file for the Lua Language Server.
std::string api_definitions();

}  // namespace ws
