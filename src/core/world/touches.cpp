#include "core/world/touches.hpp"

#include "core/world/query.hpp"

namespace ws {
namespace {

/// A body stops flush with a wall, give or take the rounding of a turned one.
constexpr Length contact = 2;

Vec3 travel_of(const Scene& scene, int part) {
    const Node& node = scene.nodes[scene.parts[part].node];
    return node.world.pos - node.before.pos;
}

Solid shifted(Solid solid, Vec3 move) {
    for (Side side = 0; side < side_count; ++side) solid.reach[side] += along(side, move);
    solid.height = {solid.height.min + move.y, solid.height.max + move.y};
    return solid;
}

/// Whether `mover`, which has come by `travel` relative to the part, overlapped it at any point after its
/// start.
bool met_on_the_way(const Scene& scene, int part, const Solid& mover, Vec3 travel, Length spacing) {
    const Box end = bounds_of(mover);
    if (!overlaps(scene.parts[part].bounds, merge(end, {end.min - travel, end.max - travel}))) return false;
    const int samples = longest_side(travel) / spacing + 1;
    for (int sample = 0; sample < samples; ++sample) {
        if (part_overlaps(scene, part, shifted(mover, -scale(travel, sample, samples)))) return true;
    }
    return false;
}

}  // namespace

PartSet parts_touched(const Character& character, const Scene& scene) {
    const Box body = body_at(character.pose.pos);
    const Solid inner = make_solid(body);
    const Solid outer = make_solid(grow(body, contact));
    const Vec3 travel = character.pose.pos - character.before.pos;
    const Box swept = grow(merge(body, body_at(character.before.pos)), contact);
    const PartSet passing = scene.grid.near(grow(swept, longest_glide)) & scene.changed;

    PartSet touched;
    for (const int part : scene.grid.near(swept) | passing) {
        // A body slides round a solid, so only one that outruns the body's width can have passed through it.
        const bool is_solid = scene.solids.has(part);
        const Vec3 own_travel = travel_of(scene, part);
        const bool can_pass = !is_solid || longest_side(own_travel) > 2 * body_half_width;
        const bool rests =
            is_solid && overlaps(scene.parts[part].bounds, swept) && part_overlaps(scene, part, outer);
        touched.set(part, rests || (can_pass && met_on_the_way(scene, part, inner, travel - own_travel,
                                                               body_half_width)));
    }
    if (exists(scene, character.ground) && scene.nodes[character.ground.index].part != no_slot) {
        touched.add(scene.nodes[character.ground.index].part);
    }
    return touched;
}

PlayerSet players_touched(const Player& player, const World& world) {
    const Box body = body_at(player.character.pose.pos);
    unsigned touched = 0;
    for (const Player& other : world.players) {
        const bool beside = other.id && other.id != player.id && other.scene == player.scene;
        if (beside && overlaps(body, body_at(other.character.pose.pos))) touched |= 1U << other.id.index;
    }
    return static_cast<PlayerSet>(touched);
}

PartSet update_contents(Scene& scene, int trigger) {
    constexpr Length spacing = unit / 8;
    const TouchNews& news = scene.news;
    const PartSet stale = news.reshaped.has(trigger) ? scene.used_parts : news.reshaped;
    PartSet& contents = scene.contents[trigger];
    const PartSet earlier = news.vacated.has(trigger) ? PartSet{} : contents - news.vacated;
    contents = earlier - stale;
    if (stale.empty()) return {};

    PartSet entering;
    for (const int part :
         (scene.grid.near(grow(scene.parts[trigger].bounds, longest_glide)) & stale) - scene.triggers) {
        const Solid& solid = scene.parts[part].solid;
        const Vec3 travel = travel_of(scene, part) - travel_of(scene, trigger);
        if (!met_on_the_way(scene, trigger, solid, travel, spacing)) continue;
        contents.set(part, part_overlaps(scene, trigger, solid));
        entering.set(part, news.travelled.has(part) && !earlier.has(part));
    }
    return entering;
}

}  // namespace ws
