#include "studio/build/picture.hpp"

#include "core/base/reporters.hpp"
#include "core/ui/theme.hpp"
#include "core/view/avatar.hpp"
#include "core/view/light.hpp"
#include "studio/build/dressing.hpp"

namespace ws::worlds {
namespace {

using namespace std::chrono_literals;

/// So that an edit is in the very next picture, and a room that is still being meshed does not hold it up.
constexpr auto patience = 6ms;
constexpr Length shortest_view = 100 * unit;

}  // namespace

Picture::Picture(const Editor& editor)
    : editor_(&editor), site_(&editor.site()), blocks_(site_->grid(), site_->types()) {}

/// One of a mod's, which no package has yet.
const Texture* Picture::texture_of(const Placed& placed) const {
    const auto id = placed.node.find("texture");
    return id != placed.node.end() ? site_->project().content().texture(id->second.text()) : nullptr;
}

void Picture::dress() {
    const Project& project = site_->project();
    const LoadedExperience* loaded = project.folder() != nullptr ? project.folder()->experience() : nullptr;
    const Package* package = loaded != nullptr ? &loaded->experience.package : nullptr;
    if (std::exchange(dressed_reloads_, project.reloads()) != project.reloads()) {
        assets_ = SceneAssets(asset_memory_.block());
        const EntryId entry =
            package != nullptr ? package->find(EntryKind::scene, site_->room().name) : EntryId::none;
        Silence checked_already;
        if (entry != EntryId::none && !assets_.load(*package, entry, checked_already)) assets_ = {};
    }
    dressed_revision_ = site_->revision();
    scene_ = empty_scene(*site_);
    if (loaded != nullptr) scene_->shapes = loaded->experience.shapes;
    scene_->settings.draw_distance = std::max(scene_->settings.draw_distance, shortest_view);
    unseen_.clear();
    for (const Placed& placed : site_->placed()) {
        if (texture_of(placed) != nullptr) continue;
        const Part* part = placed.has_size() ? add_part(*scene_, placed, package) : nullptr;
        if (placed.is_group() || (part != nullptr && is_drawn(*part))) continue;
        const bool is_trigger = part != nullptr && part->kind == PartKind::trigger;
        unseen_.emplace_back(placed.solid(), is_trigger          ? theme::amber
                                             : placed.has_size() ? theme::red
                                                                 : theme::green);
    }
}

const DrawList& Picture::draw(Viewport viewport, Fraction between_ticks, bool shows_aim) {
    if (dressed_revision_ != site_->revision() || dressed_reloads_ != site_->project().reloads()) dress();
    blocks_.update(scene_->settings.sun, patience);
    stage_.draw_scene(*scene_, assets_, editor_->rover.view(between_ticks), viewport, list_);

    marks_.begin(list_);
    add_builders(between_ticks);
    if (editor_->hotbar.holds(wrench)) mark_selection(editor_->selection, theme::amber);
    if (editor_->gesture() != nullptr) {
        editor_->gesture()->mark(marks_);
    } else if (shows_aim) {
        mark_aim();
    }
    mark_ground();
    for (const Placed& placed : site_->placed()) {
        if (const Texture* texture = texture_of(placed))
            marks_.volume(placed.solid(), white, Opacity::full, texture);
    }
    for (const auto& [solid, color] : unseen_) marks_.volume(solid, color, Opacity::quarter);
    marks_.end();

    blocks_.draw(list_);
    if (const std::optional<CellBox> cells = editor_->cells_to_fill(); cells && shows_aim)
        ghost_.draw(parse_state(editor_->hotbar.block()), site_->types(), *cells, list_);
    return list_;
}

void Picture::add_builders(Fraction between_ticks) {
    MeshWriter writer(builders_, builders_vertices_);
    for (const auto& [client, other] : editor_->company().others()) {
        if (other.room != site_->room().id) continue;
        mark_selection(other.selection, other.outfit.coat);
        const Pose soles = blend(other.before, other.soles, between_ticks);
        if (overlaps(grow(body_at(soles.pos), unit / 2), {list_.viewpoint.eye, list_.viewpoint.eye}))
            continue;
        AvatarGait gait;
        if (other.kind == freecam_actor)
            std::swap(gait.weights[AvatarGait::idle], gait.weights[AvatarGait::fall]);
        add_avatar({soles, posture_of(gait, 0), {other.outfit.coat, other.outfit.skin, other.outfit.hair}},
                   normalised(toward_sun(scene_->settings.sun)), writer);
        writer.end_thing();
    }
    writer.finish();
    marks_.include(builders_);
}

void Picture::mark_selection(const Selection& selection, Color color) {
    std::vector<Edge> edges;
    const auto add = [&](const Solid& solid) {
        const std::vector<Edge> own = edges_of(solid);
        edges.insert(edges.end(), own.begin(), own.end());
    };
    for (const CellBox& box : selection.boxes) add(make_solid(box.extent()));
    for (const Placed* placed : family_of(*site_, selection)) {
        if (!placed->is_group()) add(placed->solid());
    }
    marks_.lines(edges, color);
}

void Picture::mark_aim() {
    const Aim& aim = editor_->aim();
    const Hotbar& hotbar = editor_->hotbar;
    if (aim.what == Aim::What::nothing || editor_->handle()) return;
    const auto show_ghost = [&](const Solid& solid, Color color) {
        marks_.volume(solid, color, Opacity::quarter);
        marks_.outline(solid, theme::ink);
    };
    const Placed* placed = site_->find(aim.entity);
    const bool removes = hotbar.removes();
    if (editor_->wants_place()) {
        show_ghost(make_solid(body_at(middle_of(aim.beside) - Vec3{0, unit / 2, 0})), theme::green);
    } else if (removes || hotbar.holds(wrench)) {
        if (aim.what == Aim::What::ground) return;
        marks_.outline(placed != nullptr ? placed->solid() : make_solid(CellBox{aim.cell, aim.cell}.extent()),
                       removes ? theme::red : theme::ink);
    } else if (hotbar.held().kind == Thing::Kind::actor) {
        show_ghost(editor_->actor_in_hand().solid(), hotbar.color.value_or(theme::ink));
    } else {
        marks_.outline(make_solid(CellBox{aim.beside, aim.beside}.extent()), theme::ink);
    }
}

/// The room's edge, and a patch of grid where there is no floor yet.
void Picture::mark_ground() {
    constexpr int patch = 3;
    Box floor = site_->room().bounds().extent();
    floor.min.y = floor.max.y = 0;
    std::vector<Edge> edges =
        site_->project().folder() == nullptr ? edges_of(make_solid(floor)) : std::vector<Edge>{};
    if (const Aim& aim = editor_->aim(); aim.what == Aim::What::ground) {
        const auto corner = [&](int x, int z) { return corner_of({aim.cell.x + x, 0, aim.cell.z + z}); };
        for (int line = 1 - patch; line <= patch; ++line) {
            edges.push_back({corner(line, -patch), corner(line, patch + 1)});
            edges.push_back({corner(-patch, line), corner(patch + 1, line)});
        }
    }
    marks_.lines(edges, theme::blue, Opacity::half);
}

}  // namespace ws::worlds
