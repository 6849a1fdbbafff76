#include "studio/build/editor.hpp"

#include <cmath>

#include "studio/build/properties.hpp"

namespace ws::worlds {
namespace {

constexpr float handle_pixels = 5;
constexpr Length click_slack = reach / 80;
constexpr Length glide_per_notch = 2 * unit;

/// The one that players start in, or else any. A world that has lost its last gets another.
std::string some_room(Project& project) {
    ydoc::Document& world = project.document();
    std::string start = read_info(world).start;
    if (read_room(world, start)) return start;
    if (read_rooms(world).empty()) write_room(world, {start.empty() ? "start" : start, "start"});
    return read_rooms(world).at(0).id;
}

}  // namespace

std::optional<Spot> spot_of(const Sight& sight, Vec3 point) {
    const std::optional<Stroke> stroke = sight.project({point, point});
    return stroke ? std::optional((*stroke)[0]) : std::nullopt;
}

Editor::Editor(Project& project) : hotbar(project), project_(&project) {
    enter(some_room(project));
}

void Editor::enter(const std::string& room) {
    gesture_.reset();
    selection = {};
    aim_ = {};
    site_ = std::make_unique<Site>(*project_, room);
    ++entries_;
    rover.arrive(*site_);
}

void Editor::catch_up() {
    if (!site_->refresh()) enter(some_room(*project_));
    if (!gesture_)
        std::erase_if(selection.entities, [&](const std::string& id) { return site_->find(id) == nullptr; });
}

void Editor::point(Spot spot, Viewport viewport, Fraction between_ticks) {
    catch_up();
    const Viewpoint view = rover.view(between_ticks);
    sight_ = {view, viewport};
    spot_ = spot;
    ray_ = {view.eye, sight_.point_at(spot, reach)};
    aim_ = aim_along(ray_, *site_);
    if (click_on_selection_ && longest_side(ray_[1] - *click_on_selection_) > click_slack)
        click_on_selection_.reset();
    if (gesture_) gesture_->follow(ray_, lift_);
    if (is_painting_) paint_pointed();
    catch_up();
}

void Editor::tick(const Steering& steering, const Profile& profile) {
    catch_up();
    rover.tick(steering, *site_);
    company_.tick(project_->awareness(), {std::string(profile.name.view()), profile.outfit, site_->room().id,
                                          std::string(rover.is_walking() ? walkcam_actor : freecam_actor),
                                          rover.soles(), selection});
    notice_ticks_ = std::max(notice_ticks_ - 1, 0);
}

void Editor::tell(std::string text) {
    notice_ticks_ = 2 * ticks_per_second + static_cast<Tick>(text.size());
    notice_ = std::move(text);
}

void Editor::act(Deed deed) {
    const bool is_part_of_gesture = deed == Deed::release || deed == Deed::cancel || deed == Deed::raise ||
                                    deed == Deed::lower || deed == Deed::stop_painting;
    if (is_busy() && !is_part_of_gesture) return;
    catch_up();
    switch (deed) {
    case Deed::press:
    case Deed::press_to_add: return press(deed == Deed::press_to_add);
    case Deed::release: return release();
    case Deed::cancel: return cancel();
    case Deed::raise:
    case Deed::lower: {
        const int step = deed == Deed::raise ? 1 : -1;
        click_on_selection_.reset();
        if (!gesture_) return rover.glide(step * glide_per_notch);
        lift_ = std::clamp(lift_ + step, -largest_room.x, largest_room.x);
        return gesture_->follow(ray_, lift_);
    }
    case Deed::turn: return turn_held_or_selected();
    case Deed::paint:
        if (hotbar.holds(wrench) && !selection.empty())
            return project_->edit([&] { paint(*site_, selection, hotbar.color); });
        project_->history().begin_group();
        is_painting_ = true;
        return paint_pointed();
    case Deed::stop_painting:
        if (std::exchange(is_painting_, false)) project_->history().end_group();
        return;
    case Deed::pick: return pick();
    case Deed::copy:
    case Deed::cut:
        if (target().empty()) return;
        clipping_ = copy_of(*site_, target());
        tell("Copied");
        return deed == Deed::cut ? act(Deed::erase) : void();
    case Deed::erase:
        if (!is_free(target())) return;
        project_->edit([&] { erase(*site_, target()); });
        if (!blocks_of(*site_, target()).empty()) tell("Only the spaxel mines that");
        selection = {};
        return;
    case Deed::paste: return paste_clipping();
    case Deed::undo:
    case Deed::redo: return undo(deed == Deed::redo);
    case Deed::walk: return rover.toggle_walking();
    }
}

Selection Editor::pointed() const {
    if (aim_.what == Aim::What::entity) return {{}, {aim_.entity}};
    return aim_.what == Aim::What::block ? Selection{{{aim_.cell, aim_.cell}}} : Selection{};
}

Selection Editor::target() const {
    return hotbar.holds(wrench) && !selection.empty() ? selection : pointed();
}

bool Editor::is_free(const Selection& things) {
    std::optional<ydoc::ClientId> holder;
    for (const Placed* placed : family_of(*site_, things)) {
        if (!holder && !project_->claims().is_ours(placed->entity.id))
            holder = project_->claims().holder(placed->entity.id);
    }
    if (!holder) return true;
    const auto other = company_.others().find(*holder);
    tell((other != company_.others().end() ? other->second.name : "Someone") + " is using that");
    return false;
}

std::optional<CellBox> Editor::cells_to_fill() const {
    if (gesture_) return gesture_->cells_to_fill();
    const bool places =
        hotbar.held().kind == Thing::Kind::block || (hotbar.holds(vbrush) && !hotbar.removes());
    if (!places || wants_place_ || aim_.what == Aim::What::nothing) return {};
    return CellBox{aim_.beside, aim_.beside};
}

Placed Editor::actor_in_hand() const {
    Placed placed{hotbar.actor()};
    placed.node = project_->content().node_of(placed.entity);
    placed.size = size_of(placed.node);
    const auto centred = [](Length middle, Length side) {
        return side % (2 * unit) == 0 ? middle + unit / 2 : middle;
    };
    const Vec3 middle = middle_of(aim_.beside);
    Vec3 place{centred(middle.x, placed.size.x), middle.y, centred(middle.z, placed.size.z)};
    const Axis axis = aim_.face.axis;
    const Length resting = along(axis, aim_.point) + aim_.face.sign * along(axis, placed.size) / 2;
    place += length_along(axis, resting - along(axis, place));
    placed.pose = placed.entity.pose = {place, placed.entity.pose.rot};
    return placed;
}

void Editor::press(bool adds) {
    lift_ = 0;
    click_on_selection_.reset();
    if (hotbar.holds(wrench) && !wants_place_) return press_wrench(adds);
    if (aim_.what == Aim::What::nothing) return;
    if (wants_place_)
        return std::exchange(wants_place_, nullptr)(middle_of(aim_.beside) - Vec3{0, unit / 2, 0});
    if (hotbar.held().kind == Thing::Kind::actor) {
        project_->edit([&] { add_entity(*site_, actor_in_hand().entity); });
    } else if (hotbar.holds(spaxel) && aim_.what == Aim::What::entity) {
        act(Deed::erase);
    } else if (hotbar.holds(spaxel)) {
        gesture_ = begin_stroke(*site_, aim_, Brush::Form::box, std::string(air), true);
    } else {
        const Brush brush = hotbar.holds(vbrush) ? hotbar.brush : Brush{};
        gesture_ =
            begin_stroke(*site_, aim_, brush.form, brush.carves ? std::string(air) : hotbar.block(), false);
    }
}

std::optional<Handle> Editor::handle() const {
    if (!hotbar.holds(wrench)) return {};
    for (const Handle& handle : handles_of(*site_, selection)) {
        const std::optional<Spot> spot = spot_of(sight_, handle.point);
        if (spot && std::hypot(spot->x - spot_.x, spot->y - spot_.y) <= handle_pixels) return handle;
    }
    return {};
}

bool Editor::is_pointing_at_selection() const {
    if (aim_.what == Aim::What::block) return selection.has(aim_.cell);
    const std::vector<const Placed*> family = family_of(*site_, selection);
    return std::any_of(family.begin(), family.end(),
                       [&](const Placed* placed) { return placed->entity.id == aim_.entity; });
}

void Editor::press_wrench(bool adds) {
    const bool grips = !adds && is_pointing_at_selection();
    if (grips) click_on_selection_ = ray_[1];
    if (const std::optional<Handle> pulled = handle()) {
        if (is_free(selection)) gesture_ = begin_resize(*site_, *pulled, ray_, selection);
    } else if (grips) {
        if (is_free(selection)) gesture_ = begin_move(*site_, aim_.point, selection);
    } else {
        // A drag that starts on a floor selects, and so only what is selected already can be moved.
        if (!adds) selection = {};
        if (aim_.what != Aim::What::nothing) gesture_ = begin_lasso(*site_, aim_, selection);
    }
}

void Editor::release() {
    if (!gesture_) return;
    wants_properties_ = std::exchange(click_on_selection_, std::nullopt).has_value();
    if (wants_properties_) {
        gesture_->cancel();
    } else if (const std::string_view failure = gesture_->finish(); !failure.empty()) {
        tell(std::string(failure));
    }
    gesture_.reset();
}

void Editor::cancel() {
    act(Deed::stop_painting);
    gesture_ ? gesture_->cancel() : void(selection = {});
    gesture_.reset();
    click_on_selection_.reset();
    wants_place_ = nullptr;
}

void Editor::turn_held_or_selected() {
    if (!hotbar.holds(wrench)) return hotbar.turn();
    if (selection.empty()) selection = pointed();
    if (!is_free(selection)) return;
    project_->edit([&] {
        if (!turn(*site_, selection)) tell(std::string(out_of_room));
    });
}

void Editor::paint_pointed() {
    project_->edit([&] { paint(*site_, pointed(), hotbar.color); });
}

void Editor::pick() {
    if (const Placed* placed = site_->find(aim_.entity)) {
        const ActorType* type = project_->content().actor(placed->entity.kind);
        if (type != nullptr)
            hotbar.take({Thing::Kind::actor, type->title, type->id, placed->entity.state, placed->pose.rot});
    } else if (const BlockType* type = site_->type_at(aim_.cell);
               aim_.what == Aim::What::block && type != nullptr) {
        const std::string state(site_->grid().get(aim_.cell));
        hotbar.color = color_of(parse_state(state).properties["color"]);
        hotbar.take({Thing::Kind::block, type->title, with_property(site_->types(), state, "color", "")});
    }
}

/// Its bottom goes in the cell that a block would.
void Editor::paste_clipping() {
    if (clipping_.boxes.empty() && clipping_.entities.empty()) return tell("Copy something first");
    if (aim_.what == Aim::What::nothing) return tell("Point at where it should go");
    const Vec3 middle = (clipping_.extent.min + clipping_.extent.max) / 2;
    const Cell offset = aim_.beside - cell_at({middle.x, clipping_.extent.min.y + unit / 2, middle.z});
    project_->edit([&] { selection = paste(*site_, clipping_, offset); });
    hotbar.choose(0);
}

void Editor::undo(bool again) {
    const bool is_done = again ? project_->history().redo() : project_->history().undo();
    if (!is_done) tell(again ? "Nothing to redo" : "Nothing to undo");
    selection.boxes.clear();
    selection.pivot.reset();
}

}  // namespace ws::worlds
