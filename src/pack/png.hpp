#pragma once

#include <optional>
#include <vector>

#include "core/base/problem.hpp"

namespace ws {

struct Pixel {
    Color color;
    Byte alpha = 255;
};

inline bool is_clear(const Pixel& pixel) {
    return pixel.alpha < 128;
}

/// Rows from the top.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
};

/// Reports a side that is over `longest_side`.
[[nodiscard]] bool check_picture_size(int width, int height, int longest_side, std::string_view place,
                                      Reporter& reporter);

/// Reads any kind of PNG, with its colours as stored. One with a side over `longest_side` is refused from its
/// header, before any memory is spent on it.
std::optional<Picture> decode_png(Bytes file, int longest_side, std::string_view place, Reporter& reporter);

/// `rgb` is `width * height` pixels of 0xRRGGBB, in rows from the top.
std::vector<Byte> encode_png(std::span<const std::uint32_t> rgb, int width, int height);

std::vector<Byte> encode_png(const Picture& picture);

}  // namespace ws
