#include "studio/build/rover.hpp"

#include "core/view/camera.hpp"
#include "studio/blocks/merge.hpp"
#include "studio/build/dressing.hpp"

namespace ws::worlds {
namespace {

constexpr Length flight_per_tick = 12 * unit / ticks_per_second;
constexpr Angle turn_per_tick = 120 * degree / ticks_per_second;
constexpr Box sky{all_axes(-limits::reach / 2), all_axes(limits::reach / 2)};

/// In cells: how far a body may go before what is near it is looked up again, and how far that reaches.
constexpr int leeway = 1;
constexpr int surroundings = leeway + 3;

Vec3 level_way(Stick move, Angle yaw, Length most) {
    return rotate(scale({move.x, 0, -move.y}, most, Stick::full), yaw);
}

}  // namespace

void Rover::arrive(const Site& site) {
    const auto spawn = std::find_if(site.placed().begin(), site.placed().end(), [](const Placed& placed) {
        const auto kind = placed.node.find("kind");
        return kind != placed.node.end() && kind->second.text() == "spawn";
    });
    const Pose start = spawn != site.placed().end() ? spawn->pose : Pose{};
    before_ = now_ = {to_world(start, {0, 8 * unit, 10 * unit}), start.rot, -27 * degree};
    drift_ = {};
    body_.reset();
}

void Rover::look_by(Angle left, Angle up) {
    for (Viewpoint* view : {&before_, &now_}) {
        view->yaw = wrap_angle(view->yaw + left);
        view->pitch = std::clamp(view->pitch + up, -Camera::steepest, Camera::steepest);
    }
}

void Rover::glide(Length ahead) {
    constexpr int ticks_of_drift = 3;
    drift_ += direction(now_.yaw, now_.pitch, ahead / ticks_of_drift);
}

void Rover::toggle_walking() {
    near_.reset();
    drift_ = {};
    if (is_walking()) return body_.reset();
    body_.emplace().pose = soles();
}

void Rover::tick(const Steering& steering, const Site& site) {
    const Viewpoint before = now_;
    look_by(-steering.look.x * turn_per_tick / Stick::full, steering.look.y * turn_per_tick / Stick::full);
    before_ = before;
    is_walking() ? walk(steering, site) : fly(steering);
}

void Rover::fly(const Steering& steering) {
    Vec3 wanted = level_way(steering.move, now_.yaw, flight_per_tick);
    wanted.y =
        (static_cast<int>(steering.rises) - static_cast<int>(steering.sinks)) * flight_per_tick * 2 / 3;
    drift_ = (drift_ * 2 + wanted) / 3;
    now_.eye = clamp(now_.eye + drift_, sky);
}

void Rover::survey(const Site& site) {
    const Cell here = cell_at(body_->pose.pos);
    const std::uint64_t revision = site.revision() + site.grid().revision();
    if (near_ && revision == surveyed_revision_ &&
        longest_side(corner_of(here - surveyed_from_)) <= leeway * unit)
        return;
    surveyed_from_ = here;
    surveyed_revision_ = revision;
    const bool is_new = !std::exchange(near_, empty_scene(site));
    const Cell margin = Cell{1, 1, 1} * surroundings;
    const CellBox around{here - margin, here + margin};
    BlockGrid blocks;
    around.for_each([&](Cell cell) { blocks.set(cell, site.grid().get(cell)); });
    for (const MergedPart& part : merge_blocks(blocks, site.types())) add_part(*near_, part.piece);
    for (const Placed& placed : site.placed()) {
        if (placed.has_size() && overlaps(bounds_of(placed.solid()), around.extent()))
            add_part(*near_, placed, nullptr);
    }
    // What it stood on was a node of the scene before.
    if (is_new || body_->stance == Stance::grounded) place(*body_, body_->pose, *near_);
}

/// One who falls out of the room flies again.
void Rover::walk(const Steering& steering, const Site& site) {
    survey(site);
    const Vec3 way = level_way(steering.move, now_.yaw, unit);
    const Command command{.move_x = static_cast<std::int16_t>(way.x),
                          .move_z = static_cast<std::int16_t>(way.z),
                          .run = steering.sinks,
                          .jump = steering.rises};
    if (!step(*body_, command, *near_, ++ticks_)) return arrive(site);
    now_.eye = body_->pose.pos + Vec3{0, eye_height, 0};
}

Viewpoint Rover::view(Fraction between_ticks) const {
    const Pose pose = blend(Pose{before_.eye, before_.yaw}, Pose{now_.eye, now_.yaw}, between_ticks);
    return {pose.pos, pose.rot, blend(before_.pitch, now_.pitch, between_ticks)};
}

}  // namespace ws::worlds
