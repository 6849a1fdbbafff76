// A picture is a swatch if colours at the corners would look the same. That is tried: points inside each face
// are compared with the blend of its corners, and weighted by the face's area.

#include "pack/swatch.hpp"

namespace ws {
namespace {

using Shares = std::array<double, 3>;

const Pixel& pixel_at(const Picture& picture, const MeshTriangle& triangle, const Shares& shares) {
    const auto texel = [&](double MeshCorner::*coordinate, int side) {
        const auto& [a, b, c] = triangle.corners;
        const double place = a.*coordinate + (b.*coordinate - a.*coordinate) * shares[1] +
                             (c.*coordinate - a.*coordinate) * shares[2];
        return std::min(static_cast<int>((place - std::floor(place)) * side), side - 1);
    };
    return picture
        .pixels[texel(&MeshCorner::v, picture.height) * picture.width + texel(&MeshCorner::u, picture.width)];
}

Point point_of(Color color) {
    return {1.0 * color.r, 1.0 * color.g, 1.0 * color.b};
}

/// From just inside the face, since a corner often lies on the border between two colours.
Color corner_color(const Picture& picture, const MeshTriangle& triangle, int corner) {
    Shares shares{0.005, 0.005, 0.005};
    shares[corner] = 0.99;
    return pixel_at(picture, triangle, shares).color;
}

bool is_swatch(const Picture& picture, const std::vector<MeshTriangle*>& triangles) {
    constexpr int steps = 11;
    constexpr double plain_to_see = 32;  // In levels of one channel, like the next.
    constexpr double mean_allowed = 4;
    constexpr double plain_share_allowed = 0.005;
    double total = 0;
    double errors = 0;
    double plain = 0;
    for (const MeshTriangle* triangle : triangles) {
        const auto& [a, b, c] = triangle->corners;
        const double area = length(cross(b.position - a.position, c.position - a.position));
        std::array<Point, 3> corners;
        for (int corner = 0; corner < 3; ++corner)
            corners[corner] = point_of(corner_color(picture, *triangle, corner));
        for (int first = 1; first < steps; ++first) {
            for (int second = 1; first + second < steps; ++second) {
                const Shares shares{1.0 * (steps - first - second) / steps, 1.0 * first / steps,
                                    1.0 * second / steps};
                const Pixel& pixel = pixel_at(picture, *triangle, shares);
                const Point blended =
                    corners[0] * shares[0] + corners[1] * shares[1] + corners[2] * shares[2];
                const double error = is_clear(pixel) ? 255 : longest_side(blended - point_of(pixel.color));
                total += area;
                errors += area * error;
                plain += error > plain_to_see ? area : 0;
            }
        }
    }
    return errors <= mean_allowed * total && plain <= plain_share_allowed * total;
}

}  // namespace

bool sample_swatch(Mesh& mesh, const std::string& picture_name) {
    std::vector<MeshTriangle*> triangles;
    for (MeshObject& object : mesh.objects) {
        for (MeshTriangle& triangle : object.triangles) {
            if (triangle.texture == picture_name) triangles.push_back(&triangle);
        }
    }
    const Picture& picture = mesh.pictures.at(picture_name);
    if (!is_swatch(picture, triangles)) return false;
    for (MeshTriangle* triangle : triangles) {
        const MeshTriangle textured = *triangle;
        triangle->texture.clear();
        for (int index = 0; index < 3; ++index) {
            const Color color = corner_color(picture, textured, index);
            const auto& [red, green, blue] = textured.corners[index].tint;
            triangle->corners[index] = {
                .position = textured.corners[index].position,
                .tint = {red * color.r / 255, green * color.g / 255, blue * color.b / 255}};
        }
    }
    return true;
}

}  // namespace ws
