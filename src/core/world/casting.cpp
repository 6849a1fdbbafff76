#include "core/world/casting.hpp"

namespace ws {

bool wants_shadow(const Scene& scene, Slot slot) {
    for (; slot != no_slot; slot = scene.nodes[slot].parent) {
        const Node& node = scene.nodes[slot];
        if (node.shadow != Casting::inherited) return node.shadow == Casting::on;
        const bool animated =
            node.part != no_slot && scene.parts[node.part].playing.animation != Playing::nothing;
        if (animated || scene.drifting.has(slot) || !scene.texts.get(node, NodeText::tags).empty())
            return false;
    }
    return true;
}

bool is_drifting(const Scene& scene, Slot slot) {
    for (; slot != no_slot; slot = scene.nodes[slot].parent) {
        if (scene.drifting.has(slot)) return true;
    }
    return false;
}

}  // namespace ws
