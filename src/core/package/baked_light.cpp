#include "core/package/baked_light.hpp"

namespace ws {
namespace {

static_assert(limits::parts * sizeof(BakedPart) <= light_table_bytes);

/// Gives 0 if they are not valid.
int count_patches(Bytes patches) {
    ByteReader fields(patches);
    int count = 0;
    for (; !fields.rest().empty(); ++count) {
        if (fields.short_text().size() > limits::parts / 8) return 0;
    }
    return fields.failed() || count > sunlit ? 0 : count;
}

bool is_valid(const BakedFace& face) {
    const int patch_count = count_patches(face.patches);
    ByteReader fields(face.pieces);
    int triangles = 0;
    while (!fields.rest().empty()) {
        const Byte patch = fields.u8();
        const int corners = fields.u8();
        if ((patch != sunlit && patch >= patch_count) || corners < 3 || corners > most_piece_corners)
            return false;
        for (int coordinate = 0; coordinate < 2 * corners; ++coordinate) {
            if (magnitude<int>(fields.i16()) > face_reach * 3 / 2) return false;
        }
        triangles += corners - 2;
    }
    return !fields.failed() && patch_count > 0 && face.face <= rest_of_part && triangles == face.triangles;
}

bool are_valid(Bytes faces) {
    ByteReader fields(faces);
    for (int previous = -1; !fields.rest().empty();) {
        const BakedFace face = read_face(fields);
        if (!is_valid(face) || std::exchange(previous, face.face) >= face.face) return false;
    }
    return !fields.failed();
}

}  // namespace

BakedFace read_face(ByteReader& faces) {
    return {faces.u8(), faces.u8(), faces.u16(), faces.bytes(faces.u16()), faces.bytes(faces.u16())};
}

bool read_light(Bytes blob, Arena& arena, BakedLight& light) {
    ByteReader fields(blob);
    const Vec3 sun = fields.vector();
    const std::span<BakedPart> parts = arena.make_array<BakedPart>(limits::parts);
    for (int previous = -1; !fields.rest().empty();) {
        const int slot = fields.u8();
        parts[slot] = {{fields.u16(),
                        {fields.vector(), fields.u16()},
                        fields.vector(),
                        fields.u16(),
                        fields.u8(),
                        fields.u8()},
                       fields.bytes(fields.u16())};
        if (std::exchange(previous, slot) >= slot || !are_valid(parts[slot].faces)) return false;
    }
    if (fields.failed()) return false;
    light = {sun, parts};
    return true;
}

}  // namespace ws
