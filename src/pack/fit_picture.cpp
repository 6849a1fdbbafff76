// The palette grows one colour at a time. Each starts at the colour that is served worst so far, and k-means
// then settles them all, so small bright details get a colour of their own and gradients are spaced evenly.

#include "pack/fit_picture.hpp"

#include <set>

#include "core/base/geometry.hpp"
#include "core/base/limits.hpp"

namespace ws {
namespace {

Vec3 vector_of(Color color) {
    return {color.r, color.g, color.b};
}

/// Colours, each with a weight.
struct Mean {
    std::array<Wide, 3> sums{};
    Wide weight = 0;

    void add(Color color, Wide share) {
        sums = {sums[0] + color.r * share, sums[1] + color.g * share, sums[2] + color.b * share};
        weight += share;
    }

    Color color() const {
        const auto channel = [this](Wide sum) {
            return static_cast<Byte>(divide_rounded(sum, std::max<Wide>(weight, 1)));
        };
        return {channel(sums[0]), channel(sums[1]), channel(sums[2])};
    }
};

/// How much of the old pixel `from` lies in the new pixel `to`, along a side that shrinks.
Wide overlap(int from, int old_side, int to, int new_side) {
    return std::min((from + 1) * new_side, (to + 1) * old_side) - std::max(from * new_side, to * old_side);
}

/// Squared, and weighted as the eye weighs the channels.
int difference(Color a, Color b) {
    const auto [red, green, blue] = vector_of(a) - vector_of(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

std::size_t nearest(const std::vector<Color>& palette, Color color) {
    const auto is_nearer = [color](Color a, Color b) { return difference(a, color) < difference(b, color); };
    return std::min_element(palette.begin(), palette.end(), is_nearer) - palette.begin();
}

void settle(std::vector<Color>& palette, const std::vector<Color>& colors) {
    constexpr int most_rounds = 20;
    std::vector<Color> before;
    for (int round = 0; round < most_rounds && before != palette; ++round) {
        before = palette;
        std::vector<Mean> means(palette.size());
        for (const Color color : colors) means[nearest(palette, color)].add(color, 1);
        for (std::size_t index = 0; index < palette.size(); ++index) {
            if (means[index].weight > 0) palette[index] = means[index].color();
        }
    }
}

/// The farthest colour of the cluster whose errors add up to the most.
Color worst_served(const std::vector<Color>& palette, const std::vector<Color>& colors) {
    std::vector<Wide> errors(palette.size());
    std::vector<Color> farthest = palette;
    for (const Color color : colors) {
        const std::size_t index = nearest(palette, color);
        const int error = difference(color, palette[index]);
        errors[index] += error;
        if (error > difference(farthest[index], palette[index])) farthest[index] = color;
    }
    return farthest[std::max_element(errors.begin(), errors.end()) - errors.begin()];
}

}  // namespace

Picture shrink(const Picture& picture, int width, int height) {
    Picture small{width, height};
    for (int place = 0; place < width * height; ++place) {
        const int column = place % width;
        const int row = place / width;
        Mean mean;  // Weighted by alpha too, so that what is unseen tints nothing.
        for (int y = row * picture.height / height; y * height < (row + 1) * picture.height; ++y) {
            for (int x = column * picture.width / width; x * width < (column + 1) * picture.width; ++x) {
                const Pixel& pixel = picture.pixels[y * picture.width + x];
                mean.add(pixel.color, pixel.alpha * overlap(x, picture.width, column, width) *
                                          overlap(y, picture.height, row, height));
            }
        }
        small.pixels.push_back(
            {mean.color(), static_cast<Byte>(divide_rounded(mean.weight, std::ssize(picture.pixels)))});
    }
    return small;
}

int count_colors(const Picture& picture) {
    std::set<int> colors;
    for (const Pixel& pixel : picture.pixels)
        colors.insert(is_clear(pixel) ? -1 : pixel.color.r << 16 | pixel.color.g << 8 | pixel.color.b);
    return static_cast<int>(colors.size());
}

void quantise(Picture& picture) {
    std::vector<Color> colors;
    for (Pixel& pixel : picture.pixels) {
        pixel = is_clear(pixel) ? Pixel{{}, 0} : Pixel{pixel.color};
        if (!is_clear(pixel)) colors.push_back(pixel.color);
    }
    if (count_colors(picture) <= limits::texture_colors) return;

    const int room = limits::texture_colors - (colors.size() < picture.pixels.size() ? 1 : 0);
    std::vector<Color> palette;
    while (std::ssize(palette) < room) {
        palette.push_back(palette.empty() ? colors.front() : worst_served(palette, colors));
        settle(palette, colors);
    }
    for (Pixel& pixel : picture.pixels) {
        if (!is_clear(pixel)) pixel.color = palette[nearest(palette, pixel.color)];
    }
}

}  // namespace ws
