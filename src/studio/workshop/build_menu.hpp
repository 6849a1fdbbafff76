#pragma once

#include "studio/workshop/build_page.hpp"
#include "studio/workshop/form_page.hpp"

namespace ws::worlds {

/// `/worlds/<name>/menu`
class BuildMenu final : public FormPage {
public:
    BuildMenu(ShellContext& shell, Workbench& bench, BuildPage& build)
        : FormPage(shell), bench_(&bench), build_(&build) {}

private:
    bool load() override;
    void unload() override;
    void hear_input(InputEvent& event, Phase phase) override;

    Editor& editor() const { return build_->editor(); }
    SceneFolder* folder_at_risk() const;
    void change_room(const std::function<void(Room&)>& change);
    void ask_room_name(const std::string& old, const std::function<void(const std::string&)>& then);

    Form main_form();
    Form edit_form();
    Form room_form();
    Form rooms_form();
    Form share_form();
    Form losses_form();

    Workbench* bench_;
    BuildPage* build_;
    bool warns_ = false;  ///< Whether it opened to ask about what a save would drop.
};

}  // namespace ws::worlds
