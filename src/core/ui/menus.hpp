#pragma once
// The stack of open menus, and the focus. Only an enabled button of the top menu can have it.

#include "core/ui/element_tree.hpp"
#include "core/ui/menu_input.hpp"

namespace ws {

struct MenuEvent {
    enum class Kind : Byte { gained_focus, lost_focus, activated, back, edge, pressed };
    Kind kind{};
    ElementId element;
    Button button = Button::count;  ///< For `edge` and `pressed`.
};

/// What a button says should happen in one direction, in place of the nearest button there.
struct Neighbour {
    bool blocked = false;
    ElementId element;
};

class Menus {
public:
    static constexpr int deepest = 8;

    bool any_open() const { return !stack_.empty(); }
    Slot focus() const { return any_open() && top().focus ? top().focus.index : no_slot; }

    /// Shows a frame and puts it on top. With `raw`, it is told of every press and has no focus.
    /// False when the stack is full.
    [[nodiscard]] bool open(ElementTree& tree, Slot frame, bool raw);

    /// Hides a frame, and takes it off the stack if it is there.
    void close(ElementTree& tree, Slot frame);

    /// For a button in an open menu: it has the focus whenever that menu is on top.
    void set_focus(const ElementTree& tree, Slot button);

    /// Drops menus that are gone or hidden, and moves the focus off a button that cannot have it.
    void tidy(const ElementTree& tree);

    /// The tree has been arranged. `chosen` is the focused button's say in the direction pressed.
    void press(const ElementTree& tree, const MenuPresses& presses, const Neighbour& chosen);

    /// What has happened since the last call, with any change of focus first.
    FixedVector<MenuEvent, 32> take_events();

private:
    struct Open {
        ElementId frame;
        ElementId focus;
        bool raw = false;
    };

    const Open& top() const { return stack_[stack_.size() - 1]; }
    Open& top() { return stack_[stack_.size() - 1]; }
    void move_focus(const ElementTree& tree, Button direction, const Neighbour& chosen);
    void note(const MenuEvent& event);

    FixedVector<Open, deepest> stack_;
    FixedVector<MenuEvent, 30> events_;
    ElementId announced_focus_;
};

}  // namespace ws
