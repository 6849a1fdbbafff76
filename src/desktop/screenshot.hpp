#pragma once

#include <filesystem>

#include "core/base/problem.hpp"
#include "core/shell/game.hpp"
#include "ports/pc/layout.hpp"

namespace ws {

/// Writes the frame, as the software renderer draws it, to a new PNG in the folder. Its name is the game's id
/// and the lowest number that is free. Empty if that failed.
std::filesystem::path save_screenshot(std::span<const Pane> panes, const Layout& layout,
                                      const std::filesystem::path& folder, std::string_view game_id,
                                      Reporter& reporter);

/// The viewer's picture and UI, as a PNG.
bool save_picture(Game& game, Viewport size, const std::filesystem::path& file, Reporter& reporter);

}  // namespace ws
