#pragma once
// A model as the GameCube and the Wii want it, and so its variant: a display list for each surface. One is a
// command to draw triangles, their big-endian vertices, and commands that do nothing up to a multiple of 32
// bytes.

#include "core/base/byte_stream.hpp"
#include "core/package/assets.hpp"

namespace ws::gx {

inline constexpr Byte draw_triangles = 0x90;
inline constexpr std::size_t list_vertex_bytes = 14;

constexpr std::array<Byte, 3> list_command(const Surface& surface) {
    const std::size_t vertices = 3 * surface.triangles.size();
    return {draw_triangles, static_cast<Byte>(vertices >> 8), static_cast<Byte>(vertices)};
}

constexpr std::size_t unpadded_list_bytes(const Surface& surface) {
    return list_command(surface).size() + 3 * surface.triangles.size() * list_vertex_bytes;
}

constexpr std::size_t list_bytes(const Surface& surface) {
    if (surface.triangles.empty()) return 0;
    return (unpadded_list_bytes(surface) + native_alignment - 1) / native_alignment * native_alignment;
}

inline std::size_t variant_bytes(const Model& model) {
    std::size_t bytes = 0;
    for (const Surface& surface : model.surfaces) bytes += list_bytes(surface);
    return bytes;
}

/// `into` is all zeros.
inline void write_variant(const Model& model, Block into) {
    for (const Surface& surface : model.surfaces) {
        if (surface.triangles.empty()) continue;
        ByteWriter list(into);
        const auto put = [&list](std::int16_t value) {
            list.bytes(std::array{static_cast<Byte>(value >> 8), static_cast<Byte>(value)});
        };
        list.bytes(list_command(surface));
        for (const Triangle& triangle : surface.triangles) {
            for (const int corner : triangle.corners) {
                const Vertex& vertex = model.vertices[corner];
                for (const std::int16_t along : {vertex.x, vertex.y, vertex.z}) put(along);
                list.bytes(std::array<Byte, 4>{vertex.color.r, vertex.color.g, vertex.color.b, 255});
                for (const std::int16_t along : {vertex.u, vertex.v}) put(along);
            }
        }
        into = into.subspan(list_bytes(surface));
    }
}

/// The lists that draw these triangles, which are whole surfaces of the model. The GPU obeys whatever a list
/// says, so this is empty unless they do nothing else.
inline Bytes lists_for(const Model& model, std::span<const Triangle> triangles) {
    std::size_t first = 0;
    std::size_t end = 0;
    for (const Surface& surface : model.surfaces) {
        if (surface.triangles.data() >= triangles.data() + triangles.size()) break;
        const std::size_t start = std::exchange(end, end + list_bytes(surface));
        if (surface.triangles.data() < triangles.data()) first = end;
        if (first == end || start == end) continue;
        if (end > model.native.size()) return {};
        const Bytes list = model.native.first(end).subspan(start);
        const Bytes padding = list.subspan(unpadded_list_bytes(surface));
        const auto command = list_command(surface);
        if (!std::equal(command.begin(), command.end(), list.begin()) ||
            std::any_of(padding.begin(), padding.end(), [](Byte byte) { return byte != 0; }))
            return {};
    }
    return first == end ? Bytes{} : model.native.first(end).subspan(first);
}

}  // namespace ws::gx
