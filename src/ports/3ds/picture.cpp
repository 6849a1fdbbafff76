#include "ports/3ds/picture.hpp"

#include "core/view/frustum.hpp"
#include "ports/3ds/screens.hpp"

namespace ws::ctr {
namespace {

constexpr float per_level = 1.F / 255;

constexpr float real(Wide number) {
    return static_cast<float>(number);
}

Row scaled(const Row& row, float factor, float offset = 0) {
    return {row[0] * factor, row[1] * factor, row[2] * factor, row[3] * factor + offset};
}

/// How one list's items get to the screen. Distances are in units.
class Projection {
public:
    explicit Projection(const DrawList& list)
        : eye_(list.viewpoint.eye),
          axes_(axes_of(list.viewpoint)),
          far_(real(std::max(list.fog.end, 2 * near_distance)) / unit),
          depth_slope_(near / (far_ - near)),
          clearing_(unit / real(std::max(list.fog.end - list.fog.start, 1))),
          focal_length_(real(focal_length(upper_size.y * 256)) / 256) {}

    Uniforms uniforms_of(const DrawItem& item) const {
        constexpr float per_tint = per_level * per_level;
        const Row ahead = along(item.transform, axes_.ahead, 1);
        return {along(item.transform, axes_.up, focal_length_ * (2.F / upper_size.y)),
                along(item.transform, axes_.right, focal_length_ * (-2.F / upper_size.x)),
                scaled(ahead, depth_slope_, -depth_slope_ * far_),
                ahead,
                scaled(ahead, -clearing_, clearing_ * far_),
                {real(item.tint.r) * per_tint, real(item.tint.g) * per_tint, real(item.tint.b) * per_tint,
                 real(static_cast<int>(item.opacity)) * (per_level / 4)},
                {1.F / repeat, 1.F / repeat}};
    }

    /// What is stored goes by near / distance. A layer also gains two of the buffer's steps, which far away
    /// is more than its share.
    void set_layer(Pica& pica, int layer) const {
        constexpr float room_for_layers = 7.F / 8;
        const float gain = real(layer_divisor + layer) * (room_for_layers / layer_divisor);
        pica.set_depth_map(gain * (near / far_ - 1), gain * near / far_ + real(layer) / (1 << 23));
    }

private:
    static constexpr float near = real(near_distance) / unit;

    /// The eye is taken from the origin in integers, so nothing is lost to being far from the world's middle.
    Row along(const Transform& transform, Vec3 axis, float zoom) const {
        const float per_length = zoom * (1.F / unit / (1 << sine_bits));
        const float per_step = per_length * (1.F / whole);
        return {real(dot(axis, transform.x)) * per_step, real(dot(axis, transform.y)) * per_step,
                real(dot(axis, transform.z)) * per_step,
                real(dot(axis, transform.origin - eye_)) * per_length};
    }

    Vec3 eye_;
    ViewAxes axes_;
    float far_;
    float depth_slope_;
    float clearing_;
    float focal_length_;
};

}  // namespace

PictureUse Picture::draw(const DrawList* list, const UiList& ui) {
    textures_.begin_frame();
    pica_.begin(list != nullptr ? list->fog.color : Color{}, textures_.ramp());
    draw_sky(list);
    if (list != nullptr) draw_items(*list);
    pica_.set_pass(Pica::Pass::ui);
    for (const UiCommand& command : ui) {
        if (command.shadowed) add_command(shadow_of(command));
        add_command(command);
    }
    pica_.draw();
    flat_sheet_ = nullptr;
    textures_.end_frame();
    pica_.end();
    return {pica_.corner_count() / 3, pica_.corner_count()};
}

/// For corners that are in pixels and texels.
void Picture::use_flat(const Sheet& sheet) {
    if (std::exchange(flat_sheet_, &sheet) == &sheet) return;
    pica_.draw();
    pica_.set_sheet(sheet);
    pica_.set_uniforms({.up = {0, -2.F / upper_size.y, 0, 1},
                        .left = {-2.F / upper_size.x, 0, 0, 1},
                        .depth = {0, 0, 0, -0.5F},
                        .w = {0, 0, 0, 1},
                        .clearness = {0, 0, 0, 2},
                        .tint = {per_level, per_level, per_level, per_level},
                        .texel_scale = {1 / real(sheet.size.x), 1 / real(sheet.size.y)}});
}

void Picture::add_quad(const Rectangle& area, const Rectangle& texels, Color top, Color bottom,
                       Opacity opacity) {
    const auto narrow = [](int number) { return static_cast<std::int16_t>(std::min(number, 32767)); };
    const auto alpha = static_cast<Byte>(static_cast<int>(opacity) * 255 / 4);
    for (const Vec2 side : {Vec2{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
        pica_.add({{narrow(area.x + side.x * area.width), narrow(area.y + side.y * area.height), 0, 1},
                   {narrow(texels.x + side.x * texels.width), narrow(texels.y + side.y * texels.height)},
                   side.y == 0 ? top : bottom,
                   alpha});
    }
}

/// It clears the depth too.
void Picture::draw_sky(const DrawList* list) {
    constexpr int band = 4;
    const auto color_at = [list](int row) {
        return list != nullptr ? sky_at_row(*list, row, upper_size.y) : Color{};
    };
    pica_.set_pass(Pica::Pass::sky);
    pica_.set_depth_map(0, 0);
    use_flat(textures_.plain());
    Color above = color_at(0);
    for (int row = 0; row < upper_size.y; row += band) {
        const Color below = color_at(row + band);
        add_quad({0, row, upper_size.x, band}, {}, std::exchange(above, below), below, Opacity::full);
    }
    pica_.draw();
    flat_sheet_ = nullptr;
}

void Picture::draw_items(const DrawList& list) {
    const Projection projection(list);
    int layer = -1;
    for (const DrawItem& item : list.items) {
        pica_.set_pass(item.opacity == Opacity::full ? Pica::Pass::opaque : Pica::Pass::see_through);
        if (std::exchange(layer, item.layer) != item.layer) projection.set_layer(pica_, layer);
        pica_.set_sheet(textures_.for_mesh(item.mesh.texture));
        pica_.set_uniforms(projection.uniforms_of(item));
        for (const Triangle& triangle : item.mesh.triangles) {
            for (const int corner : triangle.corners) {
                const Vertex& vertex = item.mesh.vertices[corner];
                pica_.add({{vertex.x, vertex.y, vertex.z, 1}, {vertex.u, vertex.v}, vertex.color});
            }
        }
        pica_.draw();
    }
}

void Picture::add_command(const UiCommand& command) {
    Rectangle texels;
    switch (command.kind) {
    case UiCommand::Kind::rectangle: use_flat(textures_.plain()); break;
    case UiCommand::Kind::glyph:
        use_flat(textures_.font());
        texels = Textures::texels_of(command.glyph);
        break;
    case UiCommand::Kind::image:
        use_flat(textures_.for_ui(*command.texture));
        texels = {command.texels[0], command.texels[1], command.texels[2], command.texels[3]};
        break;
    }
    add_quad({command.x, command.y, command.width, command.height}, texels, command.color, command.color,
             command.opacity);
}

}  // namespace ws::ctr
