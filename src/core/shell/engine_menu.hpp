#pragma once

#include "core/shell/game_page.hpp"
#include "core/ui/choice_list.hpp"

namespace ws {

/// `/play/<id>/menu`: resume, the game's own pause screens, settings, leave.
class EngineMenu final : public Page {
public:
    EngineMenu(ShellContext& shell, GamePage& game) : Page(shell), game_(&game) {}

private:
    bool load() override;
    void hear_input(InputEvent& event, Phase phase) override;
    void draw(DrawEvent& event, bool on_top) override;
    Choices rows() const;

    GamePage* game_;
    ChoiceList list_;
};

}  // namespace ws
