#include "render/software/renderer.hpp"

#include <cassert>

#include "render/software/projector.hpp"
#include "render/software/ui_painter.hpp"

namespace ws {

void render(const DrawList& list, const UiList& ui, Frame& frame) {
    assert(frame.width <= largest_frame_side && frame.height <= largest_frame_side);
    Projector projector(list, frame);
    for (const DrawItem& item : list.items) projector.draw(item);
    paint_ui(ui, frame);
}

}  // namespace ws
