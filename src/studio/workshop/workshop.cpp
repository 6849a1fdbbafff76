#include "studio/workshop/workshop.hpp"

#include <SDL.h>

#include "core/shell/overlays.hpp"
#include "core/ui/button_icons.hpp"

namespace ws::worlds {

Workshop::Workshop(Shell& shell, const Window& window, Home its_home, Player& player, OnlinePort& port,
                   Output& output)
    : shell_(&shell.context()),
      bench_(*shell_, std::move(its_home), player, port, output),
      hands_(build_, window) {
    Backbone& tree = shell.backbone();
    bench_.worlds_node = tree.add(Backbone::Node::root, "worlds", *this);
    bench_.build_node = tree.add(bench_.worlds_node, "world", build_);
    tree.add(bench_.build_node, "menu", menu_);
    tree.add(bench_.build_node, "things", things_);
    shell_->has_worlds = true;
    bench_.dress_hub();
}

/// A game that was started from here has led back here, and perhaps with the errors that ended it.
bool Workshop::load() {
    shell_->way_out = shell_->backbone->resolve(Backbone::Node::root, "hub");
    bench_.errors.insert(bench_.errors.end(), shell_->errors.begin(), shell_->errors.end());
    shell_->errors.clear();
    return true;
}

void Workshop::hear(Event& event, Phase phase) {
    if (event.kind == Event::Kind::input && !bench_.errors.empty()) {
        const MenuPresses& presses = static_cast<InputEvent&>(event).presses;
        if (presses.has(Button::a) || presses.has(Button::b) || presses.has(Button::menu) || presses.click)
            bench_.errors.clear();
        event.caught = true;
        return;
    }
    worlds_.hear(event, phase);
    if (event.kind != Event::Kind::draw || phase == Phase::capture || bench_.errors.empty()) return;
    const DrawEvent& frame = static_cast<DrawEvent&>(event);
    draw_problems(*frame.ui, {frame.screen.width, frame.screen.height}, bench_.errors,
                  with_icons("<a> OK", frame.screen.style).view());
}

bool Workshop::take(const SDL_Event& event) {
    const bool goes_back = event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F5 &&
                           event.key.repeat == 0 && bench_.is_trying();
    if (goes_back) bench_.build();
    return goes_back || hands_.take(event);
}

}  // namespace ws::worlds
