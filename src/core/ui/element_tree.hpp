#pragma once
// One player's UI: a forest of elements in a flat array. Children are listed in the order that they were
// added. Names and texts lie in a small heap inside the tree, so it stays where it was made.

#include "core/base/bit_set.hpp"
#include "core/base/heap.hpp"
#include "core/input/controls.hpp"
#include "core/ui/theme.hpp"
#include "core/world/tween.hpp"

namespace ws {

enum class ElementKind : Byte { frame, image, text, button, list, bar };
enum class Anchor : Byte { top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right };
enum class Flow : Byte { down, right };

using ElementId = Id<struct Element>;

struct Element {
    std::uint32_t generation = 0;  ///< 0 while the slot is free.
    Slot parent = no_slot;
    Slot first_child = no_slot;
    Slot next_sibling = no_slot;
    EntryId layout = EntryId::none;  ///< For a root, the file that it came from.

    ElementKind kind = ElementKind::frame;
    Anchor anchor = Anchor::top_left;  ///< The point of its parent that `pos` counts from, and its own pivot.
    Align align = Align::left;
    Flow flow = Flow::down;
    bool visible = true;
    bool enabled = true;
    bool wrap = false;  ///< Of text, its lines; of a frame or a list, the focus.
    bool focus_scope = false;
    bool colored = false;
    Color color;
    EntryId image = EntryId::none;
    Vec2 image_size;
    Vec2 pos;
    Vec2 size;  ///< Where it is 0, it fits its content.
    int z = 0;
    int slice = 0;  ///< How much of an image's edge is not stretched.
    int gap = 2;
    int value = 0;  ///< In thousandths, like `max`.
    int max = 1000;
    std::string_view name;
    std::string_view text;

    // Set by `arrange`.
    Rectangle box;
    int scroll = 0;
    bool scrolled_away = false;
};

class ElementTree {
public:
    ElementTree() = default;
    ElementTree(const ElementTree&) = delete;
    ElementTree& operator=(const ElementTree&) = delete;

    /// Adds a frame as the last child of `parent`, or as a root. Gives `no_slot` when there is no room.
    [[nodiscard]] Slot add(Slot parent);

    /// Removes it and all under it.
    void remove(Slot slot);

    /// False, with the old text kept, when there is no room.
    [[nodiscard]] bool set_text(std::string_view& field, std::string_view text);

    const Element& operator[](Slot slot) const { return elements_[slot]; }

    /// To write to it: the layout is then out of date.
    Element& edit(Slot slot) {
        arranged_ = false;
        return elements_[slot];
    }

    ElementId id_of(Slot slot) const {
        return slot == no_slot ? ElementId{} : ElementId{slot, elements_[slot].generation};
    }
    bool exists(ElementId id) const {
        return id && id.index < limits::elements && elements_[id.index].generation == id.generation;
    }

    /// The first child of `parent`, or for `no_slot` the first root.
    Slot first_under(Slot parent) const {
        return parent == no_slot ? first_root_ : elements_[parent].first_child;
    }

    /// The next when the tree under `root` is read from the top, or `no_slot` at its end.
    Slot next(Slot slot, Slot root) const;
    Slot find(Slot root, std::string_view path) const;
    bool is_under(Slot slot, Slot root) const;
    bool is_shown(Slot slot) const;
    int depth_of(Slot slot) const;
    int count() const { return used_.count(); }

    /// "hud/coins": the layout's name, if it is given, then the names or numbers on the way down.
    Place path_of(Slot slot, const Place& root) const;

    /// Sets every element's `box`, scrolling lists so that `focus` shows. It does nothing if nothing has
    /// changed.
    void arrange(const Screen& screen, Slot focus);

    /// Of the fields `pos`, `color` and, in place of `rot`, `value`.
    FixedVector<Tween, limits::element_tweens> tweens;
    std::uint32_t next_id() { return ++last_generation_; }

private:
    friend struct Arranger;

    std::array<Element, limits::elements> elements_{};
    BitSet<limits::elements> used_;
    Slot first_root_ = no_slot;
    std::uint32_t last_generation_ = 0;
    alignas(Heap::granule) std::array<Byte, limits::element_text_bytes> text_block_{};
    Heap texts_{text_block_};

    bool arranged_ = false;
    Screen arranged_for_;
    Slot arranged_focus_ = no_slot;
};

/// The first element that reaches outside the screen that it was last arranged for, or `no_slot`. What a list
/// has scrolled away does not count.
Slot first_outside(const ElementTree& tree, const Screen& screen, bool hidden_too);

}  // namespace ws
