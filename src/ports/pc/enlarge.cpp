// Each of the frame's lines is widened once, and then copied to the other rows that it covers.

#include "ports/pc/enlarge.hpp"

#include <algorithm>
#include <vector>

#include "core/base/maths.hpp"

namespace ws {
namespace {

/// Which of `from` pixels lies under the middle of this one of `to`.
int nearest(int index, int from, int to) {
    return (2 * index + 1) * from / (2 * to);
}

}  // namespace

Extent fitted(Extent frame, Extent canvas) {
    const int width = scale(frame.width, canvas.height, frame.height);
    // A frame's width is a whole number, so it can miss the window's shape by half a column: that earns no
    // bars.
    if (2 * magnitude(width - canvas.width) * frame.height <= canvas.height + frame.height) return canvas;
    if (width < canvas.width) return {width, canvas.height};
    return {canvas.width, scale(frame.height, canvas.width, frame.width)};
}

void enlarge(std::span<const std::uint32_t> frame, Extent frame_size, const Canvas& canvas) {
    const Extent shown = fitted(frame_size, canvas.size);
    const int left = (canvas.size.width - shown.width) / 2;
    const int top = (canvas.size.height - shown.height) / 2;
    std::vector<int> columns(shown.width);
    for (int x = 0; x < shown.width; ++x) columns[x] = nearest(x, frame_size.width, shown.width);

    std::vector<std::uint32_t> widened(canvas.size.width);
    int widened_line = -1;
    for (int y = 0; y < canvas.size.height; ++y) {
        std::uint32_t* row = canvas.pixels + y * canvas.stride;
        if (y < top || y >= top + shown.height) {
            std::fill_n(row, canvas.size.width, 0);
            continue;
        }
        const int line = nearest(y - top, frame_size.height, shown.height);
        if (line != widened_line) {
            const std::uint32_t* source = &frame[line * frame_size.width];
            std::transform(columns.begin(), columns.end(), widened.begin() + left,
                           [source](int column) { return source[column]; });
            widened_line = line;
        }
        std::copy(widened.begin(), widened.end(), row);
    }
}

}  // namespace ws
