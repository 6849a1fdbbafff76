#include "core/package/displacement.hpp"

namespace ws {
namespace {

/// Each part is at most 2^30 either way.
Quaternion to_unit_length(Wide x, Wide y, Wide z, Wide w) {
    const int size = square_root(x * x + y * y + z * z + w * w);
    if (size == 0) return {};
    const auto part = [size](Wide value) {
        return static_cast<std::int16_t>(divide_rounded(value * Quaternion::one, size));
    };
    return {part(x), part(y), part(z), part(w)};
}

Quaternion about(Vec3 axis, Angle angle) {
    // This direction lies halfway to the angle's, which keeps the half of a tenth that halving would lose.
    const Wide along = (Wide{sine(angle / 2)} + sine(angle - angle / 2)) / 4;
    const Wide rest = (Wide{cosine(angle / 2)} + cosine(angle - angle / 2)) / 4;
    return to_unit_length(axis.x * along, axis.y * along, axis.z * along, rest);
}

}  // namespace

Quaternion turn_of(Vec3 angles) {
    return about({0, 1, 0}, angles.y) * about({1, 0, 0}, angles.x) * about({0, 0, 1}, angles.z);
}

Quaternion operator*(Quaternion second, Quaternion first) {
    const auto [x, y, z, w] = second;
    return to_unit_length(w * first.x + x * first.w + y * first.z - z * first.y,
                          w * first.y - x * first.z + y * first.w + z * first.x,
                          w * first.z + x * first.y - y * first.x + z * first.w,
                          w * first.w - x * first.x - y * first.y - z * first.z);
}

std::array<Vec3, 3> turned_axes(Quaternion turn) {
    const auto [x, y, z, w] = turn;
    const auto twice = [](int product) { return shift_rounded(product, 2 * Quaternion::bits - 17); };
    return {{{whole - twice(y * y + z * z), twice(x * y + z * w), twice(x * z - y * w)},
             {twice(x * y - z * w), whole - twice(x * x + z * z), twice(y * z + x * w)},
             {twice(x * z + y * w), twice(y * z - x * w), whole - twice(x * x + y * y)}}};
}

Displacement blend(const Displacement& from, const Displacement& to, Fraction share) {
    if (share == 0) return from;
    if (share == whole) return to;
    const Quaternion a = from.rot;
    const Quaternion b = to.rot;
    const Wide toward = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w < 0 ? -share : share;
    const auto mix = [=](Wide first, Wide second) { return (first * (whole - share) + second * toward) / 2; };
    return {blend(from.pos, to.pos, share),
            to_unit_length(mix(a.x, b.x), mix(a.y, b.y), mix(a.z, b.z), mix(a.w, b.w)),
            blend(from.scale, to.scale, share)};
}

}  // namespace ws
