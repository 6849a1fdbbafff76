#include <fmt/core.h>

#include "cli/run.hpp"
#include "core/base/reporters.hpp"
#include "core/shell/games.hpp"
#include "desktop/user_home.hpp"
#include "studio/export/saved_game.hpp"
#include "studio/mods/home.hpp"
#include "studio/mods/ids.hpp"
#include "studio/worlds/world_file.hpp"

namespace ws {
namespace {

/// Loading warns of each faulty mod, which the list has told of already.
struct ErrorsOnly final : Unprinted {
    explicit ErrorsOnly(Reporter& to) : next(to) {}
    void report(const Problem& problem) override {
        if (problem.severity == Severity::error) next.report(problem);
    }
    Reporter& next;
};

void print_list(const char* heading, std::span<const worlds::Named> things) {
    fmt::print("{}\n", heading);
    for (const worlds::Named& thing : things) fmt::print("  {:<26} {}\n", thing.id, thing.title);
}

}  // namespace

ExitStatus world_new_command(const WorldArguments& options) {
    Terminal terminal;
    if (user_home().create({options.name, options.datapack, options.mods, options.pattern, options.seed},
                           terminal))
        terminal.print(fmt::format("Made the world '{}'. Open it with 'ws64 world build'.", options.name));
    return terminal.status();
}

ExitStatus world_list_command() {
    for (const std::string& name : user_home().worlds()) fmt::print("{}\n", name);
    return ExitStatus::success;
}

ExitStatus world_mods_command() {
    Terminal terminal;
    const worlds::Home home = user_home();
    std::vector<worlds::Named> templates;
    const auto add_templates = [&](const worlds::WorldInfo& info) {
        ErrorsOnly errors(terminal);
        const auto content = home.load(info, errors);
        for (const worlds::Named& each : content ? content->templates : std::vector<worlds::Named>{}) {
            if (worlds::with_id(templates, each.id) == nullptr) templates.push_back(each);
        }
    };
    const std::vector<worlds::ModListing> mods = home.mods(terminal);
    add_templates({});
    fmt::print("Mods\n");
    for (const worlds::ModListing& mod : mods) {
        fmt::print("  {:<26} {} {}, for {}. {}\n", mod.id, mod.title, mod.version,
                   mod.is_for_both_sides ? "both sides" : "one side", mod.description);
        add_templates({.mods = {{mod.id}}});
    }
    print_list("Templates", templates);
    print_list("Datapacks", home.datapacks());
    return terminal.status();
}

ExitStatus world_delete_command(const std::string& name) {
    Terminal terminal;
    if (user_home().remove(name, terminal)) terminal.print(fmt::format("Deleted the world '{}'.", name));
    return terminal.status();
}

ExitStatus world_export_command(const std::string& name, const std::string& folder) {
    Terminal terminal;
    const worlds::Home home = user_home();
    auto world =
        home.check_exists(name, terminal) ? worlds::read_world(home.file_of(name), terminal) : std::nullopt;
    const auto content = world ? home.load(worlds::read_info(*world), terminal) : nullptr;
    if (content && worlds::export_world(*world, *content, folder, terminal))
        terminal.print(fmt::format("Exported the world '{}' to {}", name, folder));
    return terminal.status();
}

ExitStatus world_run_command(const WorldArguments& options) {
    const std::string& name = options.name;
    Terminal terminal({.breach_is_error = options.run.strict});
    worlds::Home home = user_home();
    const auto file =
        home.check_exists(name, terminal) ? worlds::WorldFile::open(home.file_of(name), terminal) : nullptr;
    if (!file) return terminal.status();
    ydoc::Document& world = file->document();
    const auto content = home.load(worlds::read_info(world), terminal);
    const worlds::Visit visit{home.peer(terminal)};
    if (options.starts_anew) worlds::start_new_game(world, visit.peer);
    const auto loaded = content ? worlds::compile_world(world, *content, visit, terminal) : nullptr;
    if (!loaded) return terminal.status();
    home.note_used(worlds::read_info(world), terminal);

    worlds::SavedGame saved(world, *content, visit, [](std::string_view /*entity*/) { return true; });
    run_experience(loaded->experience, options.run, terminal, [&](Game& game) {
        saved.write_back(game);
        file->poll();
    });
    std::ignore = file->flush();
    return terminal.status();
}

}  // namespace ws
