#include "core/view/avatar.hpp"

#include "core/view/light.hpp"
#include "core/view/model.hpp"
#include "core/view/textures.hpp"

namespace ws {
namespace {

constexpr Color trouser_color{62, 78, 140};
constexpr Color shoe_color{250, 246, 238};
constexpr Color sole_color{176, 188, 216};
constexpr Color crown_shade{228, 222, 221};  ///< These two match the ends of the hair's texture.
constexpr Color nape_shade{205, 194, 193};
constexpr Color warm_light{255, 246, 236};

constexpr Length hip_height = 470;
constexpr Length neck_height = 470;  ///< Above the hips.
constexpr Length hat_height =
    580;  ///< Above the neck: the rim of the crown, so that no gap shows under a hat.

/// A joint at `at` that turns about the frame's x axis: what hangs below it swings forward.
Transform swung(const Transform& frame, Vec3 at, Angle angle) {
    const int s = sine(angle) >> (sine_bits - 16);
    const int c = cosine(angle) >> (sine_bits - 16);
    return {to_world(frame, at), frame.x, turn(frame, {0, c, s}), turn(frame, {0, -s, c})};
}

/// The same about the z axis: what hangs below it swings to the right.
Transform spread(const Transform& frame, Vec3 at, Angle angle) {
    const int s = sine(angle) >> (sine_bits - 16);
    const int c = cosine(angle) >> (sine_bits - 16);
    return {to_world(frame, at), turn(frame, {c, s, 0}), turn(frame, {-s, c, 0}), frame.z};
}

Transform twisted(const Transform& frame, Angle angle) {
    return {frame.origin, turn(frame, rotate({whole, 0, 0}, angle)), frame.y,
            turn(frame, rotate({0, 0, whole}, angle))};
}

/// Corners round a vertical axis, counter-clockwise seen from above. Their colour is the light on them.
using Ring = FixedVector<Vertex, 7>;

Vertex textured(Vertex corner, int u, int v) {
    corner.u = static_cast<std::int16_t>(u);
    corner.v = static_cast<std::int16_t>(v);
    return corner;
}

/// Writes lit polygons in the avatar's own frame.
class Sculptor {
public:
    Sculptor(const Avatar& avatar, Vec3 to_sun, MeshWriter& writer)
        : transform_(transform_of(avatar.pose)), to_sun_(rotate(to_sun, -avatar.pose.rot)), writer_(writer) {}

    void begin(TextureLevels texture = {}, Byte layer = 0) {
        writer_.begin({.mesh = {.texture = texture}, .transform = transform_, .layer = layer});
    }

    /// It is lit as if on a ball around `centre`, and more gently than the scenery, to stand out from it.
    Vertex corner(const Transform& frame, Vec3 at, Vec3 centre) const {
        const Vec3 place = to_world(frame, at);
        const Color light = light_on(turn(frame, normalised(at - centre)), to_sun_);
        return {static_cast<std::int16_t>(place.x),
                static_cast<std::int16_t>(place.y),
                static_cast<std::int16_t>(place.z),
                0,
                0,
                blend(light, warm_light, whole * 3 / 8)};
    }

    /// From the corners of its left half, front first; the right half mirrors them.
    Ring ring(const Transform& frame, Vec3 centre, std::initializer_list<Vec3> left_half) const {
        Ring ring;
        for (const Vec3 at : left_half) ring.push_back(corner(frame, at, centre));
        for (const Vec3* at = left_half.end(); at-- != left_half.begin();) {
            if (at->x != 0) ring.push_back(corner(frame, {-at->x, at->y, at->z}, centre));
        }
        return ring;
    }

    Ring square(const Transform& frame, Length y, Length reach) const {
        return ring(frame, {0, y, 0}, {{-reach, y, -reach}, {-reach, y, reach}});
    }

    void polygon(Color color, std::span<const Vertex> corners) {
        Ring colored;
        for (const Vertex& corner : corners) colored.push_back(corner).color = corner.color * color;
        writer_.add_polygon({colored.begin(), colored.end()});
    }

    /// One side of a band: the one that starts at corner `side`.
    void panel(Color color, const Ring& upper, const Ring& lower, int side, Range u = {}, Range v = {}) {
        const int next = (side + 1) % upper.size();
        polygon(color, std::array{textured(upper[side], u.min, v.min), textured(lower[side], u.min, v.max),
                                  textured(lower[next], u.max, v.max), textured(upper[next], u.max, v.min)});
    }

    void band(Color color, const Ring& upper, const Ring& lower) {
        for (int side = 0; side < upper.size(); ++side) panel(color, upper, lower, side);
    }

    void roof(Color color, const Vertex& tip, const Ring& ring) {
        for (int side = 0; side < ring.size(); ++side) {
            polygon(color, std::array{tip, ring[side], ring[(side + 1) % ring.size()]});
        }
    }

    /// A roof upside down.
    void keel(Color color, Ring ring, const Vertex& tip) {
        std::reverse(ring.begin(), ring.end());
        roof(color, tip, ring);
    }

    void base(Color color, Ring ring) {
        std::reverse(ring.begin(), ring.end());
        polygon(color, {ring.begin(), ring.end()});
    }

private:
    Transform transform_;
    Vec3 to_sun_;
    MeshWriter& writer_;
};

/// `outward` is -1 for the left and 1 for the right.
void add_arm(Sculptor& sculptor, const Transform& body, const Limb& arm, int outward,
             const AvatarLook& look) {
    const Transform upper = swung(spread(body, {175 * outward, 410, 0}, arm.spread * outward), {}, arm.swing);
    const Transform joint = swung(upper, {0, -170, 0}, arm.bend / 2);
    const Transform lower = swung(upper, {0, -170, 0}, arm.bend);
    const Ring elbow = sculptor.square(joint, 0, 66);
    sculptor.roof(look.coat, sculptor.corner(upper, {-20 * outward, 110, 0}, {-60 * outward, 0, 0}), elbow);
    const Ring cuff = sculptor.square(lower, -125, 58);
    sculptor.band(look.coat, elbow, cuff);

    const Ring knuckles = sculptor.square(lower, -215, 66);
    sculptor.roof(look.skin, sculptor.corner(lower, {0, 60, 0}, {0, -200, 0}), knuckles);
    sculptor.keel(look.skin, knuckles, sculptor.corner(lower, {0, -275, 0}, {0, -200, -80}));
}

void add_leg(Sculptor& sculptor, const Transform& body, const Limb& leg, int outward) {
    const Transform upper = swung(spread(body, {112 * outward, 0, 0}, leg.spread * outward), {}, leg.swing);
    const Transform joint = swung(upper, {0, -200, 0}, -leg.bend / 2);
    const Transform lower = swung(upper, {0, -200, 0}, -leg.bend);
    const Ring knee = sculptor.square(joint, 0, 80);
    sculptor.roof(trouser_color, sculptor.corner(body, {90 * outward, 330, 30}, {0, 400, 100}), knee);
    const Ring ankle = sculptor.ring(lower, {0, -200, 0}, {{-68, -150, -90}, {-68, -140, 68}});
    sculptor.band(trouser_color, knee, ankle);

    const Ring sole = sculptor.ring(lower, {0, -330, 0}, {{-92, -270, -215}, {-86, -270, 92}});
    sculptor.band(shoe_color, ankle, sole);
    sculptor.base(sole_color, sole);
}

void add_coat(Sculptor& sculptor, const Transform& body, Color color) {
    const Ring collar =
        sculptor.ring(body, {0, 440, 0}, {{-150, 500, -105}, {-185, 510, 0}, {-150, 500, 105}});
    const Ring hem = sculptor.ring(body, {0, -80, 0}, {{-150, -30, -205}, {-275, -25, 0}, {-150, -40, 205}});
    sculptor.base(trouser_color, hem);

    // The picture's left half is the back, and its right half the front. The sides take its plain first
    // column.
    constexpr std::array<Range, 6> across{{{0, 8}, {0, 8}, {0, 128}, {0, 8}, {0, 8}, {128, 255}}};
    sculptor.begin(coat_texture());
    for (int side = 0; side < hem.size(); ++side) {
        sculptor.panel(color, collar, hem, side, across[side], {0, 255});
    }
}

/// It has seven sides. The last is the face, and the cheeks are next to it.
void add_head(Sculptor& sculptor, const Transform& head, const Avatar& avatar) {
    constexpr Vec3 centre{0, 220, 0};
    constexpr int face_side = 6;
    const auto ring = [&](std::initializer_list<Vec3> left_half) {
        return sculptor.ring(head, centre, left_half);
    };
    const Ring crown = ring({{-150, 595, -215}, {-270, 585, -40}, {-195, 580, 185}, {0, 580, 265}});
    const Ring brow = ring({{-220, 440, -290}, {-355, 330, -95}, {-295, 370, 215}, {0, 370, 355}});
    const Ring cheek = ring({{-220, 85, -290}, {-325, 115, -95}, {-285, 110, 210}, {0, 100, 340}});
    const Ring chin = ring({{-120, 0, -205}, {-200, 5, -60}, {-160, 30, 125}, {0, 20, 190}});
    const auto is_hair = [](int side, int from_face) {
        return side >= from_face && side < face_side - from_face;
    };
    const AvatarLook& look = avatar.look;

    sculptor.begin();
    sculptor.roof(look.hair * crown_shade, sculptor.corner(head, {0, 660, 0}, centre), crown);
    for (int side = 0; side <= face_side; ++side) {
        if (!is_hair(side, 1)) sculptor.panel(look.skin, brow, cheek, side);
        sculptor.panel(is_hair(side, 2) ? look.hair * nape_shade : look.skin, cheek, chin, side);
    }
    sculptor.base(look.skin, chin);

    sculptor.begin(hair_texture());
    for (int side = 0; side <= face_side; ++side) {
        sculptor.panel(look.hair, crown, brow, side, {0, 128}, {0, 128});
        if (is_hair(side, 1)) sculptor.panel(look.hair, brow, cheek, side, {0, 128}, {128, 255});
    }

    const Texture& face = look.face != nullptr ? *look.face : default_face(avatar.blinking);
    sculptor.begin({&face, 1}, 2);
    sculptor.panel(white, brow, cheek, face_side, {0, 255}, {0, 255});
    sculptor.begin(hair_texture(), 4);
    sculptor.panel(look.hair, brow, cheek, face_side, {128, 255}, {0, 255});
}

}  // namespace

void add_avatar(const Avatar& avatar, Vec3 to_sun, MeshWriter& writer) {
    const Posture& posture = avatar.posture;
    const Transform hips = swung({}, {0, hip_height + posture.lift, 0}, -posture.lean);
    const Transform body = twisted(hips, posture.twist);
    Sculptor sculptor(avatar, to_sun, writer);
    sculptor.begin();
    for (int side = 0; side < 2; ++side) {
        add_arm(sculptor, body, posture.arms[side], 2 * side - 1, avatar.look);
        add_leg(sculptor, hips, posture.legs[side], 2 * side - 1);
    }
    add_coat(sculptor, body, avatar.look.coat);
    const Transform head = swung(hips, {0, neck_height, 0}, -posture.nod);
    add_head(sculptor, head, avatar);
    if (avatar.look.hat == nullptr) return;
    const Transform crown = to_world(head, Transform{.origin = {0, hat_height, 0}});
    add_model(*avatar.look.hat, to_world(transform_of(avatar.pose), crown), {}, writer);
}

void add_simple_avatar(const Avatar& avatar, Vec3 to_sun, MeshWriter& writer) {
    const Transform body = swung({}, {0, hip_height + avatar.posture.lift, 0}, -avatar.posture.lean);
    Sculptor sculptor(avatar, to_sun, writer);
    const Ring brow = sculptor.ring(body, {0, 700, 0}, {{-280, 930, -280}, {-280, 990, 280}});
    const Ring chin = sculptor.square(body, neck_height, 210);
    const Ring hem = sculptor.square(body, -40, 240);
    sculptor.begin();
    sculptor.roof(avatar.look.hair, sculptor.corner(body, {0, body_height - hip_height, 0}, {}), brow);
    for (int side = 0; side < brow.size(); ++side) {
        sculptor.panel(side == 3 ? avatar.look.skin : avatar.look.hair, brow, chin, side);
    }
    sculptor.band(avatar.look.coat, chin, hem);
    sculptor.keel(trouser_color, hem, sculptor.corner(body, {0, -hip_height, 0}, {}));
}

}  // namespace ws
