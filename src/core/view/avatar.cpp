#include "core/view/avatar.hpp"

#include "core/view/light.hpp"
#include "core/view/textures.hpp"

namespace ws {
namespace {

constexpr Color trouser_color{62, 78, 140};
constexpr Color shoe_color{250, 246, 238};
constexpr Color sole_color{150, 110, 84};

constexpr Length hip_height = 470;
constexpr Length neck_height = 470;  ///< Above the hips.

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
                blend(light, white, whole / 5)};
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
    void panel(Color color, const Ring& upper, const Ring& lower, int side) {
        const int next = (side + 1) % upper.size();
        polygon(color, std::array{upper[side], lower[side], lower[next], upper[next]});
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

Vertex textured(Vertex corner, int u, int v) {
    corner.u = static_cast<std::int16_t>(u);
    corner.v = static_cast<std::int16_t>(v);
    return corner;
}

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
    sculptor.roof(trouser_color, sculptor.corner(body, {70 * outward, 400, 0}, {0, 400, 100}), knee);
    const Ring ankle = sculptor.ring(lower, {0, -200, 0}, {{-68, -150, -90}, {-68, -140, 68}});
    sculptor.band(trouser_color, knee, ankle);

    const Ring sole = sculptor.ring(lower, {0, -330, 0}, {{-92, -270, -215}, {-86, -270, 92}});
    sculptor.band(shoe_color, ankle, sole);
    sculptor.base(sole_color, sole);
}

void add_coat(Sculptor& sculptor, const Transform& body, Color color) {
    const Ring collar = sculptor.ring(body, {0, 400, 0}, {{-90, 490, -115}, {-185, 490, 0}, {-90, 490, 115}});
    const Ring hem = sculptor.ring(body, {0, -40, 0}, {{-150, -40, -190}, {-275, -30, 0}, {-150, -50, 190}});
    sculptor.base(trouser_color, hem);

    // The texture is one half of the coat, from the middle of the front to the middle of the back.
    constexpr std::array<int, 6> across{48, 128, 208, 304, 384, 464};
    sculptor.begin(coat_texture());
    for (int side = 0; side < hem.size(); ++side) {
        const int next = (side + 1) % hem.size();
        const int from = across[side] / 2;
        const int to = (across[next] + (next == 0 ? 512 : 0)) / 2;
        sculptor.polygon(color, std::array{textured(collar[side], from, 0), textured(hem[side], from, 255),
                                           textured(hem[next], to, 255), textured(collar[next], to, 0)});
    }
}

/// Seven sides: the face is the last and its two neighbours.
void add_head(Sculptor& sculptor, const Transform& head, const Avatar& avatar) {
    constexpr Vec3 centre{0, 250, 0};
    const Ring crown =
        sculptor.ring(head, centre, {{-125, 590, -235}, {-260, 580, -50}, {-195, 575, 180}, {0, 575, 270}});
    const Ring brow =
        sculptor.ring(head, centre, {{-170, 420, -295}, {-345, 390, -90}, {-285, 370, 215}, {0, 370, 350}});
    const Ring cheek =
        sculptor.ring(head, centre, {{-170, 110, -295}, {-325, 130, -80}, {-270, 100, 215}, {0, 70, 330}});
    const Ring chin =
        sculptor.ring(head, centre, {{-95, 0, -200}, {-190, 5, -60}, {-140, 20, 110}, {0, 20, 170}});
    const AvatarLook& look = avatar.look;
    sculptor.roof(look.hair, sculptor.corner(head, {0, 660, 0}, centre), crown);
    sculptor.band(look.hair, crown, brow);
    for (int side = 0; side < brow.size(); ++side) {
        const bool face = side == 0 || side >= 5;
        sculptor.panel(face ? look.skin : look.hair, brow, cheek, side);
        sculptor.panel(side == 2 || side == 3 ? look.hair : look.skin, cheek, chin, side);
    }
    sculptor.base(look.skin, chin);

    const auto lock = [&](const Vertex& right, Vec3 tip, const Vertex& left) {
        sculptor.polygon(look.hair, std::array{right, sculptor.corner(head, tip, centre), left});
    };
    lock(brow[6], {-90, 335, -312}, brow[0]);
    lock(brow[5], {290, 250, -165}, brow[6]);

    const Texture& face = look.face != nullptr ? *look.face : default_face(avatar.blinking);
    sculptor.begin({&face, 1}, 2);
    sculptor.polygon(white, std::array{textured(brow[6], 0, 0), textured(cheek[6], 0, 255),
                                       textured(cheek[0], 255, 255), textured(brow[0], 255, 0)});
}

}  // namespace

AvatarLook default_look(int player) {
    constexpr std::array<Color, limits::players> coats{{
        {244, 72, 60},
        {60, 132, 250},
        {255, 204, 48},
        {64, 196, 88},
        {172, 96, 236},
        {255, 140, 40},
        {48, 208, 208},
        {255, 128, 188},
        {244, 244, 248},
        {172, 224, 56},
        {60, 72, 176},
        {164, 44, 76},
        {152, 208, 255},
        {32, 124, 96},
        {168, 116, 68},
        {84, 88, 104},
    }};
    constexpr std::array<Color, 5> skins{
        {{255, 212, 168}, {214, 152, 104}, {255, 224, 196}, {160, 106, 72}, {240, 188, 132}}};
    constexpr std::array<Color, 6> hairs{
        {{140, 80, 40}, {56, 48, 64}, {224, 104, 40}, {48, 36, 36}, {250, 208, 88}, {96, 60, 44}}};
    return {coats[player % coats.size()], skins[player % skins.size()], hairs[player % hairs.size()]};
}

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
    sculptor.begin();
    add_head(sculptor, swung(hips, {0, neck_height, 0}, -posture.nod), avatar);
}

void add_simple_avatar(const Avatar& avatar, Vec3 to_sun, MeshWriter& writer) {
    const Transform body = swung({}, {0, hip_height + avatar.posture.lift, 0}, -avatar.posture.lean);
    Sculptor sculptor(avatar, to_sun, writer);
    const Ring brow = sculptor.ring(body, {0, 700, 0}, {{-270, 900, -270}, {-270, 900, 270}});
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
