#include "render/software/renderer.hpp"

#include <cassert>

#include "core/ui/font.hpp"
#include "render/software/projector.hpp"

namespace ws {
namespace {

void paint(const UiCommand& command, Frame& frame) {
    const Glyph* glyph = command.kind == UiCommand::Kind::glyph ? &glyph_of(command.glyph) : nullptr;
    const Lanes color = lanes_of(pixel_of(command.color));
    const unsigned share = share_of(command.opacity);
    const int right = std::min(command.x + command.width, frame.width);
    const int bottom = std::min(command.y + command.height, frame.height);
    for (int y = std::max<int>(command.y, 0); y < bottom; ++y) {
        std::uint32_t* const row = frame.pixels.data() + y * frame.width;
        for (int x = std::max<int>(command.x, 0); x < right; ++x) {
            if (glyph != nullptr && (glyph->rows[y - command.y] >> (x - command.x) & 1) == 0) continue;
            row[x] = mix(color, lanes_of(row[x]), share);
        }
    }
}

}  // namespace

void render(const DrawList& list, const UiList& ui, Frame& frame) {
    assert(frame.width <= largest_frame_side && frame.height <= largest_frame_side);
    Projector projector(list, frame);
    for (const DrawItem& item : list.items) projector.draw(item);
    for (const UiCommand& command : ui) paint(command, frame);
}

}  // namespace ws
