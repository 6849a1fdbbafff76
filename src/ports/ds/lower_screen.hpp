#pragma once

#include <string_view>

namespace ws::ds {

/// Fills the lower screen with a title and text under it. It needs nothing else to be working.
void show_below(std::string_view title, std::string_view text);

}  // namespace ws::ds
