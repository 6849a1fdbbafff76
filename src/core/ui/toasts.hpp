#pragma once

#include "core/base/text.hpp"
#include "core/input/controls.hpp"
#include "core/ui/ui_list.hpp"

namespace ws {

/// Short messages at the top of the screen, which go by themselves. The newest pushes the oldest out.
class Toasts {
public:
    void show(std::string_view text, Tick now);
    void draw(UiList& list, const Screen& screen, Tick now) const;

private:
    struct Toast {
        Text<160> text;
        Tick start = 0;
    };
    std::array<Toast, 3> toasts_{};
};

}  // namespace ws
