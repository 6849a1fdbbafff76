#include "core/input/actions.hpp"

#include <algorithm>

namespace ws {
namespace {

bool includes(Buttons all, Buttons some) {
    return (all & some) == some;
}

}  // namespace

Actions::Actions()
    : bindings_{{{{"jump"}, bit(Button::a)}, {{"run"}, bit(Button::b)}, {{"use"}, bit(Button::c)}}},
      count_(3) {}

bool Actions::bind(std::string_view name, Buttons buttons) {
    int action = find(name);
    if (action == none && buttons == 0) return true;
    if (action == none && count_ < capacity) action = count_++;
    // Names are remembered while there is room, so that an unbound action is not taken for a mistyped one.
    for (int other = 0; action == none && other < count_; ++other) {
        if (bindings_[other].buttons == 0 && !held_.has(other)) action = other;
    }
    if (action == none) return false;
    if (bindings_[action].buttons != buttons) bindings_[action] = {{name}, buttons};
    return true;
}

int Actions::find(std::string_view name) const {
    for (int action = 0; action < count_; ++action) {
        if (bindings_[action].name.view() == name) return action;
    }
    return none;
}

Buttons Actions::bound() const {
    Buttons all = 0;
    for (int action = 0; action < count_; ++action) all |= bindings_[action].buttons;
    return all;
}

bool Actions::advance(Binding& binding, Buttons down) const {
    bool has_rival = false;
    bool beaten = false;
    for (int other = 0; other < count_; ++other) {
        const Buttons buttons = bindings_[other].buttons;
        if (buttons == binding.buttons || !includes(buttons, binding.buttons)) continue;
        has_rival = true;
        beaten = beaten || includes(down, buttons);
    }
    const Tick wait = has_rival ? together : 0;
    if (binding.buttons != 0 && includes(down, binding.buttons)) {
        binding.age = std::min(binding.age + 1, together + 1);
        binding.spent = binding.spent || beaten;
        return !binding.spent && binding.age > wait;
    }
    // A tap that ended while it waited still counts, for one tick.
    const bool tapped = !binding.spent && binding.age > 0 && binding.age <= wait;
    binding.age = 0;
    binding.spent = false;
    return tapped;
}

void Actions::update(Buttons down, bool prompt_shows) {
    Set held;
    for (int action = 0; action < count_; ++action) held.set(action, advance(bindings_[action], down));
    if (const int use = find("use"); use != none && !prompt_shows && held.has(use)) {
        bindings_[use].spent = true;
        held.remove(use);
    }
    pressed_ = held - held_;
    released_ = held_ - held;
    held_ = held;
}

}  // namespace ws
