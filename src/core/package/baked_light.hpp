#pragma once
// The shadows that the packer worked out for one scene, and how its parts stood then.
//
// A shaded face has patches: separate areas of shadow, each with the set of parts that cast it. A flat face
// is tiled by convex pieces, each lit or in one patch. All of that is read where it is stored.

#include "core/base/arena.hpp"
#include "core/base/byte_stream.hpp"
#include "core/base/geometry.hpp"
#include "core/base/limits.hpp"

namespace ws {

/// A face runs this far each way from its centre. A corner may lie up to half as far again.
inline constexpr int face_reach = 1 << 14;
inline constexpr int most_piece_corners = 8;
/// In place of a flat face's number: a round shape's curved side, or all of a model.
inline constexpr Byte rest_of_part = 6;
/// In place of a patch's number.
inline constexpr Byte sunlit = 0xff;
inline constexpr Byte full_shade = 0xff;

inline constexpr std::size_t largest_light = 80 * limits::kilobyte;
/// The most that `read_light` takes from its arena.
inline constexpr std::size_t light_table_bytes = 16 * limits::kilobyte;

/// All about a part that the shadows on it and from it depend on.
struct Placing {
    std::uint32_t generation = 0;  ///< Of its node.
    Pose pose;
    Vec3 size;
    std::uint16_t model = 0;
    Byte shape = 0;
    Byte animation = 0;
    friend constexpr bool operator==(const Placing&, const Placing&) = default;
};

struct BakedPart {
    Placing placing;  ///< Its generation is 0 if the part neither casts nor receives.
    Bytes faces;      ///< For `read_face`.
};

struct BakedLight {
    Vec3 sun;
    std::span<const BakedPart> parts;  ///< By slot.
};

struct BakedFace {
    Byte face = 0;
    Byte shade = 0;     ///< How deep in the shade of its first patch it is when it is drawn whole.
    int triangles = 0;  ///< Of its pieces; 0 if it is always drawn whole.
    Bytes patches;      ///< For each, as short text, a bit for each part that casts it.
    Bytes pieces;       ///< For each: its patch, its number of corners, and the corners.
};

BakedFace read_face(ByteReader& faces);

/// Validates a scene's light, which then points into `blob`.
[[nodiscard]] bool read_light(Bytes blob, Arena& arena, BakedLight& light);

}  // namespace ws
