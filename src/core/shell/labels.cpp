#include "core/shell/labels.hpp"

#include <optional>

#include "core/ui/button_icons.hpp"
#include "core/ui/theme.hpp"
#include "core/view/frustum.hpp"
#include "core/world/prompts.hpp"
#include "core/world/query.hpp"

namespace ws {
namespace {

constexpr Length furthest_label = 30 * unit;
constexpr Length lift = 300;
constexpr int widest_label = 140;

struct Labeller {
    UiList& ui;
    const DrawList& picture;
    const Scene& scene;
    int viewer;

    /// Text is never scaled, so a label shows only while it is near.
    std::optional<Vec2> on_screen(Vec3 point) const {
        const ViewAxes axes = axes_of(picture.viewpoint);
        const Vec3 offset = point - picture.viewpoint.eye;
        const Length depth = shift_rounded(dot(offset, axes.ahead), sine_bits);
        if (depth < near_distance || depth > std::min(furthest_label, picture.fog.end) ||
            longest_side(offset) > 4 * depth)
            return {};
        const int focal = focal_length(picture.viewport.height);
        return Vec2{picture.viewport.width / 2 +
                        scale(shift_rounded(dot(offset, axes.right), sine_bits), focal, depth),
                    picture.viewport.height / 2 -
                        scale(shift_rounded(dot(offset, axes.up), sine_bits), focal, depth)};
    }

    bool is_behind_a_wall(Vec3 point) const {
        const Hit hit = cast(scene, picture.viewpoint.eye, point, scene.solids);
        return hit.part != no_slot && scene.parts[hit.part].kind != PartKind::barrier &&
               is_shown(scene, scene.parts[hit.part].node, viewer);
    }

    void label(Vec3 point, std::string_view text) const {
        const std::optional<Vec2> foot = on_screen(point);
        if (!foot || is_behind_a_wall(point)) return;
        const Vec2 size = wrapped_size(text, widest_label);
        draw_wrapped(ui, {foot->x - size.x / 2, foot->y - size.y, size.x, size.y}, text, theme::ink,
                     Align::center);
    }

    Vec3 above(Slot node, Fraction between_ticks) const {
        const Node& own = scene.nodes[node];
        const Box bounds = bounds_of_node(scene, node);
        const Vec3 middle = (bounds.min + bounds.max) / 2;
        return Vec3{middle.x, bounds.max.y + lift, middle.z} +
               blend(own.before.pos, own.world.pos, between_ticks) - own.world.pos;
    }
};

}  // namespace

void draw_labels(UiList& ui, const DrawList& picture, const World& world, const Player& viewer,
                 Fraction between_ticks, bool with_prompt, ButtonStyle style) {
    const Scene& scene = *find(world, viewer.scene);
    const Labeller labeller{ui, picture, scene, viewer.id.index};
    for (const int each : scene.worded) {
        const auto node = static_cast<Slot>(each);
        const std::string_view text = as_text(scene.texts.get(scene.nodes[node], NodeText::label));
        if (!text.empty() && is_shown(scene, node, viewer.id.index))
            labeller.label(labeller.above(node, between_ticks), with_icons(text, style).view());
    }
    for (const Player& other : world.players) {
        if (!other.id || other.id == viewer.id || other.scene != viewer.scene || !other.visible) continue;
        const Vec3 soles = blend(other.character.before.pos, other.character.pose.pos, between_ticks);
        labeller.label(soles + Vec3{0, body_height + lift, 0}, other.name.view());
    }

    const Slot prompt = with_prompt ? nearest_prompt(scene, viewer) : no_slot;
    if (prompt == no_slot) return;
    const Text<260> text{"<c> ", as_text(scene.texts.get(scene.nodes[prompt], NodeText::prompt))};
    draw_bubble(ui, {picture.viewport.width / 2, picture.viewport.height * 7 / 8}, 240,
                with_icons(text.view(), style).view());
}

}  // namespace ws
