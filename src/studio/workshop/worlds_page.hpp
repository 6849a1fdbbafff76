#pragma once

#include "studio/workshop/form_page.hpp"
#include "studio/workshop/workbench.hpp"

namespace ws::worlds {

/// `/worlds`: the user's worlds, over the hub's scene.
class WorldsPage final : public FormPage {
public:
    WorldsPage(ShellContext& shell, Workbench& bench) : FormPage(shell), bench_(&bench) {}

    void unload() override;

private:
    void hear_input(InputEvent& event, Phase phase) override;
    void draw(DrawEvent& event, bool on_top) override;
    Rectangle card_for(const Choices& rows, const Screen& screen) const override;

    /// The lens also passes through on its way to a world, so this waits until it has stopped here.
    void come_to_front();
    void start_recipe();
    void choose_mods(std::vector<std::string> mods);
    void build(const std::string& world);
    void add_way_to_join(Form& form);

    Form list_form();
    Form world_form(const std::string& world);
    Form delete_form(const std::string& world);
    Form recipe_form();
    Form mods_form();
    Form join_form();

    Workbench* bench_;
    bool is_in_front_ = false;
    std::vector<std::string> worlds_;
    std::vector<SharedWorld> shared_;

    // Of the world that is being made.
    Recipe recipe_;
    std::vector<ModListing> mods_;
    std::vector<Named> datapacks_;
    std::vector<Named> templates_;
};

}  // namespace ws::worlds
