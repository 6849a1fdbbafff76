#include "core/ui/menus.hpp"

#include <limits>

namespace ws {
namespace {

bool can_focus(const ElementTree& tree, ElementId id, Slot menu) {
    return tree.exists(id) && tree[id.index].kind == ElementKind::button && tree[id.index].enabled &&
           tree.is_under(id.index, menu) && tree.is_shown(id.index);
}

/// A box's range along the direction of travel, growing that way, and across it.
struct Extents {
    Range along;
    Range across;
};

Extents extents_of(const Rectangle& box, Button direction) {
    const Range x{box.x, box.x + box.width};
    const Range y{box.y, box.y + box.height};
    const bool vertical = direction == Button::up || direction == Button::down;
    const Range along = vertical ? y : x;
    const bool backward = direction == Button::up || direction == Button::left;
    return {backward ? Range{-along.max, -along.min} : along, vertical ? x : y};
}

/// The nearest button ahead or, with `wrapping`, the furthest behind. One in line beats a nearer one to the
/// side.
Slot nearest(const ElementTree& tree, Slot from, Slot scope, Button direction, bool wrapping) {
    const Extents own = extents_of(tree[from].box, direction);
    Slot best = no_slot;
    Wide best_cost = std::numeric_limits<Wide>::max();
    for (Slot slot = scope; slot != no_slot; slot = tree.next(slot, scope)) {
        if (slot == from || !can_focus(tree, tree.id_of(slot), scope)) continue;
        const Extents other = extents_of(tree[slot].box, direction);
        const int middle = (other.along.min + other.along.max) / 2;
        const int own_middle = (own.along.min + own.along.max) / 2;
        const bool ahead = middle >= own.along.max && other.along.min >= own_middle;
        const bool behind = middle <= own.along.min && other.along.max <= own_middle;
        if (wrapping ? !behind : !ahead) continue;
        const int aside =
            std::max({other.across.min - own.across.max + 1, own.across.min - other.across.max + 1, 0});
        const int off_centre =
            magnitude(other.across.min + other.across.max - own.across.min - own.across.max);
        const Wide cost = (Wide{other.along.min} + (aside > 0 ? 1000 + 2 * aside : 0)) * 1024 + off_centre;
        if (cost < best_cost) {
            best_cost = cost;
            best = slot;
        }
    }
    return best;
}

/// Looks from the innermost frame outward. A list is looked through first, since what it has scrolled away
/// lies behind whatever follows it.
Slot neighbour_of(const ElementTree& tree, Slot from, Slot menu, Button direction) {
    for (Slot scope = from; scope != menu;) {
        scope = tree[scope].parent;
        const Element& frame = tree[scope];
        const bool is_last = scope == menu || frame.focus_scope;
        if (!is_last && !frame.wrap && frame.kind != ElementKind::list) continue;
        Slot found = nearest(tree, from, scope, direction, false);
        if (found == no_slot && frame.wrap) found = nearest(tree, from, scope, direction, true);
        if (found != no_slot || is_last) return found;
    }
    return no_slot;
}

Slot button_at(const ElementTree& tree, Slot menu, Vec2 point) {
    Slot found = no_slot;
    for (Slot slot = menu; slot != no_slot; slot = tree.next(slot, menu)) {
        if (contains(tree[slot].box, point) && !tree[slot].scrolled_away &&
            can_focus(tree, tree.id_of(slot), menu))
            found = slot;
    }
    return found;
}

}  // namespace

bool Menus::open(ElementTree& tree, Slot frame, bool raw) {
    const ElementId id = tree.id_of(frame);
    tidy(tree);
    stack_.erase_if([id](const Open& open) { return open.frame == id; });
    if (stack_.full()) return false;
    tree.edit(frame).visible = true;
    stack_.push_back({.frame = id, .raw = raw});
    tidy(tree);
    return true;
}

void Menus::close(ElementTree& tree, Slot frame) {
    tree.edit(frame).visible = false;
    tidy(tree);
}

void Menus::set_focus(const ElementTree& tree, Slot button) {
    for (int place = stack_.size() - 1; place >= 0; --place) {
        if (stack_[place].raw || !can_focus(tree, tree.id_of(button), stack_[place].frame.index)) continue;
        stack_[place].focus = tree.id_of(button);
        return;
    }
}

void Menus::tidy(const ElementTree& tree) {
    stack_.erase_if(
        [&tree](const Open& open) { return !tree.exists(open.frame) || !tree.is_shown(open.frame.index); });
    if (!any_open() || top().raw) return;
    const Slot menu = top().frame.index;
    for (Slot slot = menu; !can_focus(tree, top().focus, menu); slot = tree.next(slot, menu)) {
        top().focus = tree.id_of(slot);
        if (slot == no_slot) break;
    }
}

void Menus::move_focus(const ElementTree& tree, Button direction, const Neighbour& chosen) {
    if (chosen.blocked) return;
    const Slot menu = top().frame.index;
    const Slot from = focus();
    Slot found = can_focus(tree, chosen.element, menu) ? chosen.element.index : no_slot;
    if (found == no_slot && from != no_slot) found = neighbour_of(tree, from, menu, direction);
    if (found != no_slot) {
        top().focus = tree.id_of(found);
        return;
    }
    for (Slot frame = from == no_slot ? menu : from; frame != tree[menu].parent; frame = tree[frame].parent) {
        if (frame != from) note({MenuEvent::Kind::edge, tree.id_of(frame), direction});
    }
}

void Menus::press(const ElementTree& tree, const MenuPresses& presses, const Neighbour& chosen) {
    if (!any_open()) return;
    if (top().raw) {
        for (int button = 0; button < static_cast<int>(Button::menu); ++button) {
            if (presses.has(static_cast<Button>(button)))
                note({MenuEvent::Kind::pressed, top().frame, static_cast<Button>(button)});
        }
        return;
    }
    const Slot pointed = presses.pointer ? button_at(tree, top().frame.index, *presses.pointer) : no_slot;
    if (pointed != no_slot) top().focus = tree.id_of(pointed);
    if (presses.direction() != Button::count) move_focus(tree, presses.direction(), chosen);
    if (presses.has(Button::a) || (presses.click && pointed != no_slot)) {
        if (top().focus) note({MenuEvent::Kind::activated, top().focus});
    } else if (presses.has(Button::b)) {
        note({MenuEvent::Kind::back, top().frame});
    }
}

void Menus::note(const MenuEvent& event) {
    if (!events_.full()) events_.push_back(event);
}

FixedVector<MenuEvent, 32> Menus::take_events() {
    FixedVector<MenuEvent, 32> taken;
    const ElementId focused = any_open() ? top().focus : ElementId{};
    const ElementId before = std::exchange(announced_focus_, focused);
    if (before != focused && before) taken.push_back({MenuEvent::Kind::lost_focus, before});
    if (before != focused && focused) taken.push_back({MenuEvent::Kind::gained_focus, focused});
    for (const MenuEvent& event : events_) taken.push_back(event);
    events_.clear();
    return taken;
}

}  // namespace ws
