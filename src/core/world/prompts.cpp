#include "core/world/prompts.hpp"

#include <optional>

namespace ws {

Box bounds_of_node(const Scene& scene, Slot node) {
    const Node& own = scene.nodes[node];
    if (own.part != no_slot) return scene.parts[own.part].bounds;
    std::optional<Box> bounds;
    for (Slot each = node; each != no_slot; each = next_in_tree(scene, each, node)) {
        if (scene.nodes[each].part == no_slot) continue;
        const Box& part = scene.parts[scene.nodes[each].part].bounds;
        bounds = merge(bounds.value_or(part), part);
    }
    return bounds.value_or(Box{own.world.pos, own.world.pos});
}

Slot nearest_prompt(const Scene& scene, const Player& player) {
    const Box body = body_at(player.character.pose.pos);
    Slot nearest = no_slot;
    Wide least = Wide{prompt_reach} * prompt_reach + 1;
    for (const int each : scene.worded) {
        const auto node = static_cast<Slot>(each);
        if (scene.texts.get(scene.nodes[node], NodeText::prompt).empty()) continue;
        // From the line through the middle of the body, so that its width does not add to the reach.
        const Box bounds = bounds_of_node(scene, node);
        const Vec3 soles = player.character.pose.pos;
        const Vec3 from{soles.x, std::clamp(bounds.min.y, body.min.y, body.max.y), soles.z};
        const Vec3 gap = clamp(from, bounds) - from;
        if (dot(gap, gap) >= least || !is_shown(scene, node, player.id.index)) continue;
        least = dot(gap, gap);
        nearest = node;
    }
    return nearest;
}

}  // namespace ws
