#pragma once
// Worlds and the build mode, as nodes of a PC's shell:
//
//   /worlds  /worlds/<name>  /worlds/<name>/menu  /worlds/<name>/things

#include "core/shell/shell.hpp"
#include "studio/workshop/build_menu.hpp"
#include "studio/workshop/hands.hpp"
#include "studio/workshop/things_page.hpp"
#include "studio/workshop/worlds_page.hpp"

namespace ws::worlds {

class Workshop final : Component {
public:
    /// Make it before the shell opens, and keep it until that has shut down. All outlive it.
    Workshop(Shell& shell, const Window& window, Home its_home, Player& player, OnlinePort& port,
             Output& output);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;

    Workbench& bench() { return bench_; }

    /// False for an event that the rest of the program should see too.
    bool take(const SDL_Event& event);

private:
    // It is the component of `/worlds`, so that errors show over every page under that.
    bool load() override;
    void unload() override { worlds_.unload(); }
    void hear(Event& event, Phase phase) override;

    ShellContext* shell_;
    Workbench bench_;
    WorldsPage worlds_{*shell_, bench_};
    BuildPage build_{*shell_, bench_};
    BuildMenu menu_{*shell_, bench_, build_};
    ThingsPage things_{*shell_, build_};
    Hands hands_;
};

}  // namespace ws::worlds
