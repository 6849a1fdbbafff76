#include "core/world/steering.hpp"

namespace ws {
namespace {

/// Nearer than this is rounding.
constexpr Length exactly = 20;
/// A figure that can get no nearer has arrived within this, which allows for a goal at the foot of a wall.
constexpr Length near_enough = body_half_width + 50;

/// Where an errand leads during this tick.
struct Aim {
    Vec3 point;
    Length short_by = 0;  ///< How far before the point it stops.
};

Vec3 level(Vec3 v) {
    return {v.x, 0, v.z};
}

Length distance_left(const Aim& aim, Vec3 soles) {
    return length(level(aim.point - soles)) - aim.short_by;
}

/// With no errand, or a leader who is elsewhere, it is where the figure stands.
Aim aim_of(const Figure& figure, const Scene& scene, const World& world) {
    const FigureErrand& errand = figure.errand;
    if (errand.kind == FigureErrand::Kind::walk) return {errand.goal};
    const Player* leader = find(world, errand.leader);
    if (leader == nullptr || leader->scene != scene.id) return {figure.character.pose.pos};
    return {leader->character.pose.pos, following_distance};
}

/// Runs `move` with the parts under the figure out of its way: it would for ever be pushed by what it
/// carries.
template <typename Move>
void unburdened(Scene& scene, const Figure& figure, Move move) {
    const PartSet solids = scene.solids;
    scene.solids = solids - parts_under(scene, figure.node);
    move();
    scene.solids = solids;
}

/// The body turns back by as much as the figure turns, so it stays square to the axes as a player's does.
void move_node(Scene& scene, Figure& figure) {
    scene.nodes[scene.nodes[figure.node].first_child].local.rot = -figure.character.pose.rot;
    set_pose(scene, figure.node, figure.character.pose);
    // A node cannot leave the world, even by the last step of a fall.
    figure.character.pose.pos = scene.nodes[figure.node].local.pos;
}

void put(Scene& scene, Figure& figure, Pose pose) {
    unburdened(scene, figure, [&] { place(figure.character, pose, scene); });
    move_node(scene, figure);
}

/// It meets nothing on the way, but does enter a trigger that it is put in.
void send_home(Scene& scene, Figure& figure) {
    put(scene, figure, figure.home);
    forget_travel(scene, figure.node);
    scene.news.travelled.add(body_of(scene, figure));
}

/// The last stride is shortened, so that it ends on the spot.
Command command_toward(const Aim& aim, const Figure& figure) {
    const Character& character = figure.character;
    const Vec3 way = aim.point - character.pose.pos;
    const Length left = distance_left(aim, character.pose.pos);
    if (left <= exactly || character.walk_speed == 0) return {.jump = figure.jumps};
    const int effort =
        scale(std::min(left * ticks_per_second, character.walk_speed), unit, character.walk_speed);
    const Vec3 move = scale(level(way), effort, left + aim.short_by);
    return {.move_x = static_cast<std::int16_t>(move.x),
            .move_z = static_cast<std::int16_t>(move.z),
            .jump = figure.jumps || (figure.errand.blocked && way.y > 0)};
}

/// `before` and `after` are the distance left, either side of a step.
FigureNews note_progress(Figure& figure, Length before, Length after) {
    FigureErrand& errand = figure.errand;
    const Length stride = std::min(before, figure.character.walk_speed / ticks_per_second);
    errand.blocked = before > exactly && 2 * (before - after) < stride;
    if (errand.kind != FigureErrand::Kind::walk || after > (errand.blocked ? near_enough : exactly))
        return FigureNews::none;
    errand = {};
    return FigureNews::arrived;
}

}  // namespace

void place_figure(Scene& scene, Figure& figure) {
    figure.home = scene.nodes[figure.node].local;
    send_home(scene, figure);
}

FigureNews step_figure(Scene& scene, Figure& figure, const World& world) {
    Character& character = figure.character;
    // A tween, a velocity or a spin moves the node, and has the last word.
    const Pose posed = scene.nodes[figure.node].local;
    if (posed.pos != character.pose.pos) {
        put(scene, figure, posed);
        return FigureNews::none;
    }
    character.pose.rot = wrap_angle(posed.rot);

    const Aim aim = aim_of(figure, scene, world);
    const Command command = command_toward(aim, figure);
    figure.jumps = false;
    bool survived = true;
    unburdened(scene, figure, [&] { survived = step(character, command, scene, world.now); });
    if (!survived) {
        send_home(scene, figure);
        return FigureNews::respawned;
    }
    move_node(scene, figure);
    return note_progress(figure, distance_left(aim, posed.pos), distance_left(aim, character.pose.pos));
}

}  // namespace ws
