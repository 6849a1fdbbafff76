#pragma once
// The system's keyboard. Its answer is typed into the engine's as a PC's keys are, so a replay has only
// letters.

#include "core/ui/keyboard.hpp"
#include "ports/3ds/kernel.hpp"

namespace ws::ctr {

class SystemKeyboard {
public:
    /// `page` is one of the heap's, and outlives it.
    explicit SystemKeyboard(Block page) : page_(page) {}

    /// Once a tick. `keyboard` is the engine's, if it is open. True if it is time to `ask`.
    bool is_due(const Keyboard* keyboard, bool is_touched);

    /// It is a library applet: see `run_library_applet`.
    void ask(const Keyboard& keyboard);

    /// The next key of the answer, or 0.
    char take_typed() { return typed_ < keys_.size() ? keys_[typed_++] : '\0'; }

private:
    void plan_keys(const Keyboard& keyboard, std::span<const char16_t> answer);

    Block page_;
    int ticks_open_ = 0;
    FixedVector<char, 3 * Keyboard::longest + 1> keys_;
    int typed_ = 0;
};

}  // namespace ws::ctr
