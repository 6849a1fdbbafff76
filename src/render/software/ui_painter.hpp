#pragma once

#include "render/software/renderer.hpp"

namespace ws {

void paint_ui(const UiList& ui, Frame& frame);

}  // namespace ws
