#include "core/ui/element_tree.hpp"

namespace ws {

Slot ElementTree::add(Slot parent) {
    const int free = used_.first_missing();
    if (free == limits::elements) return no_slot;
    used_.add(free);
    const auto slot = static_cast<Slot>(free);
    edit(slot) = {.generation = next_id(), .parent = parent};
    Slot* link = parent == no_slot ? &first_root_ : &elements_[parent].first_child;
    while (*link != no_slot) link = &elements_[*link].next_sibling;
    return *link = slot;
}

void ElementTree::remove(Slot slot) {
    const Slot root = slot;
    for (Slot each = root; each != no_slot; each = next(each, root)) {
        Element& element = edit(each);
        static_cast<void>(set_text(element.name, {}) && set_text(element.text, {}));
        element.generation = 0;
        used_.remove(each);
    }
    const Slot parent = elements_[slot].parent;
    Slot* link = parent == no_slot ? &first_root_ : &elements_[parent].first_child;
    while (*link != slot) link = &elements_[*link].next_sibling;
    *link = elements_[slot].next_sibling;
    tweens.erase_if([this](const Tween& tween) { return !used_.has(tween.node); });
}

bool ElementTree::set_text(std::string_view& field, std::string_view text) {
    auto* copy = static_cast<char*>(text.empty() ? nullptr : texts_.allocate(text.size()));
    if (copy == nullptr && !text.empty()) return false;
    if (copy != nullptr) std::copy(text.begin(), text.end(), copy);
    if (!field.empty()) texts_.release(const_cast<char*>(field.data()), field.size());
    field = {copy, text.size()};
    return true;
}

Slot ElementTree::next(Slot slot, Slot root) const {
    if (elements_[slot].first_child != no_slot) return elements_[slot].first_child;
    for (; slot != root; slot = elements_[slot].parent) {
        if (elements_[slot].next_sibling != no_slot) return elements_[slot].next_sibling;
    }
    return no_slot;
}

Slot ElementTree::find(Slot root, std::string_view path) const {
    const std::string_view first{path.data(), std::min(path.find('/'), path.size())};
    for (Slot child = first_under(root); child != no_slot && !first.empty();
         child = elements_[child].next_sibling) {
        if (elements_[child].name != first) continue;
        const Slot found =
            first == path ? child
                          : find(child, {path.data() + first.size() + 1, path.size() - first.size() - 1});
        if (found != no_slot) return found;
    }
    return no_slot;
}

bool ElementTree::is_under(Slot slot, Slot root) const {
    while (slot != no_slot && slot != root) slot = elements_[slot].parent;
    return slot == root;
}

bool ElementTree::is_shown(Slot slot) const {
    while (slot != no_slot && elements_[slot].visible) slot = elements_[slot].parent;
    return slot == no_slot;
}

int ElementTree::depth_of(Slot slot) const {
    return slot == no_slot ? 0 : 1 + depth_of(elements_[slot].parent);
}

Place ElementTree::path_of(Slot slot, const Place& root) const {
    const Element& element = elements_[slot];
    if (element.parent == no_slot) return root;
    int number = 1;
    for (Slot each = first_under(element.parent); each != slot; each = elements_[each].next_sibling) ++number;
    return path_of(element.parent, root)
        .append({"/", element.name.empty() ? Piece(number) : Piece(element.name)});
}

Slot first_outside(const ElementTree& tree, const Screen& screen, bool hidden_too) {
    for (Slot slot = tree.first_under(no_slot); slot != no_slot; slot = tree.next(slot, no_slot)) {
        const Rectangle& box = tree[slot].box;
        const bool inside = box.x >= 0 && box.y >= 0 && box.x + box.width <= screen.width &&
                            box.y + box.height <= screen.height;
        if (!inside && !tree[slot].scrolled_away && (hidden_too || tree.is_shown(slot))) return slot;
    }
    return no_slot;
}

}  // namespace ws
