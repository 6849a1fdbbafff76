// The table of commands. Each is named once, here, with its options and what it runs.

#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/built_in.hpp"
#include "cli/command_help.hpp"
#include "cli/commands.hpp"
#include "core/base/version.hpp"
#include "core/net/link.hpp"
#include "core/session/replay.hpp"
#include "core/session/save_bank.hpp"
#include "pack/cart.hpp"
#include "render/software/renderer.hpp"
#include "system/process.hpp"

namespace ws {
namespace {

constexpr const char* experience_help = "An experience folder or a .ws64 file";
constexpr const char* experiences_help = "Experience folders or .ws64 files";
constexpr const char* playable_help = "An experience folder, a .ws64 file or a host's link";
constexpr const char* folder_help = "The experience folder";
constexpr const char* input_help = "Lines such as '30 1 up+a': tick, player, what is held";
constexpr const char* strict_help = "Make going over a budget an error";
constexpr int most_ticks = 2'000'000'000;

/// Every command's arguments. Only those of the one that is named are filled.
struct Arguments {
    PlayArguments play;
    RunArguments run;
    ImportOptions import;
    CartArguments cart;
    SiteArguments site;
    HostArguments host;
    PublishArguments publish;
    BotsArguments bots;
    WorldArguments world;
    std::string path;
    std::string output;
    std::string template_name = "blank";
    Tick latency = 0;
    bool as_json = false;
    bool as_cdml = false;
    bool as_definitions = false;
};

using Action = std::function<ExitStatus()>;

/// CLI11 would read 010 as octal.
std::string without_leading_zeros(std::string number) {
    while (number.size() > 1 && number[0] == '0') number.erase(0, 1);
    return number;
}

/// The program or one of its commands, being described. A value's name also says how a shell completes it.
struct Usage {
    CLI::App& app;
    Action& chosen;

    Usage command(const char* name, const char* help, const Action& action) const {
        CLI::App* added = app.add_subcommand(name, help);
        if (action) added->callback([&slot = chosen, action] { slot = action; });
        return {*added, chosen};
    }

    template <typename Value>
    CLI::Option* argument(const char* name, Value& value, const char* help) const {
        return app.add_option(name, value, help)->type_name("")->required();
    }

    template <typename Value>
    CLI::Option* option(const char* name, const char* value_name, Value& value, const char* help) const {
        return app.add_option(name, value, help)->type_name(value_name)->allow_extra_args(false);
    }

    template <typename Value>
    CLI::Option* number(const char* name, Value& value, const char* help) const {
        return option(name, "N", value, help)->transform(without_leading_zeros);
    }

    CLI::Option* flag(const char* name, bool& value, const char* help) const {
        return app.add_flag(name, value, help);
    }
};

CLI::Validator one_of(const std::vector<std::string>& choices) {
    return CLI::IsMember(choices);
}

CLI::Validator range(int least, int most) {
    return CLI::Range(least, most).description(fmt::format("{}..{}", least, most));
}

OptionHelp describe(const CLI::Option& option) {
    OptionHelp help{.help = option.get_description(),
                    .is_required = option.get_required(),
                    .repeats = option.get_expected_max() > 1};
    for (const std::string& name : option.get_snames()) help.names.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) help.names.push_back("--" + name);
    if (option.get_items_expected_max() == 0) return help;

    const std::string type = option.get_type_name();  // "NAME:{gl,software}"
    help.value = help.names.empty() ? option.get_name() : type.substr(0, type.find(':'));
    help.usual = option.get_default_str();
    if (const std::size_t open = type.find('{'); open != std::string::npos) {
        std::istringstream choices(type.substr(open + 1, type.find('}') - open - 1));
        for (std::string choice; std::getline(choices, choice, ',');) help.choices.push_back(choice);
    }
    return help;
}

CommandHelp describe(const CLI::App& app) {
    CommandHelp help{app.get_name(), app.get_description()};
    for (const CLI::Option* option : app.get_options())
        (option->get_positional() ? help.arguments : help.options).push_back(describe(*option));
    for (const CLI::App* command : app.get_subcommands({})) help.commands.push_back(describe(*command));
    return help;
}

ExitStatus print(const std::string& text) {
    std::fputs(text.c_str(), stdout);
    return ExitStatus::success;
}

Viewport parse_size(const std::string& text) {
    Viewport size{0, 0};
    std::istringstream stream(text);
    char cross = 0;
    const bool read =
        stream >> size.width >> cross >> size.height && stream.eof() && (cross == 'x' || cross == 'X');
    if (!read || std::min(size.width, size.height) < 1 ||
        std::max(size.width, size.height) > largest_frame_side) {
        throw CLI::ValidationError(
            "--size",
            fmt::format("expected WIDTHxHEIGHT, such as 320x240, each from 1 to {}", largest_frame_side));
    }
    return size;
}

void add_renderer(const Usage& usage, std::string& renderer) {
    usage.option("--renderer", "NAME", renderer, "What draws the window; by default, gl if there is a GPU")
        ->check(one_of({"gl", "software"}));
}

void add_account(const Usage& usage, std::string& account, bool& registers) {
    usage.option("--account", "NAME", account,
                 "Your account there; its password is read from standard input");
    usage.flag("--register", registers, "Make that account first");
}

void add_new(const Usage& program, Arguments& all) {
    const Usage create =
        program.command("new", "Write a small working game, with a playtest and editor settings",
                        [&] { return new_command(all.path, all.template_name); });
    create.argument("DIR", all.path, "A new or empty folder");
    std::vector<std::string> names;
    for (const BuiltInFile& file : built_in_templates()) {
        if (file.path.ends_with("/experience.lua"))
            names.emplace_back(file.path.substr(0, file.path.find('/')));
    }
    create.option("--template", "NAME", all.template_name, "What it starts as")
        ->check(one_of(names))
        ->capture_default_str();
}

void add_play(const Usage& program, PlayArguments& options) {
    const Usage play = program.command("play", "Play in a window; a folder reloads on save, in strict mode",
                                       [&] { return play_command(options); });
    play.argument("EXP", options.experience, playable_help);
    play.number("--players", options.players, "How many play here, side by side")
        ->check(range(1, limits::players));
    play.option("--record", "FILE", options.record, "Write a replay when the window closes");
    play.number("--seed", options.seed, "The seed of random numbers; by default, another each time");
    play.flag("--show-errors", options.shows_errors, "If it cannot be played, say why in the window too");
    add_renderer(play, options.renderer);
}

void add_run(const Usage& program, RunArguments& options) {
    const Usage run = program.command("run", "Play without a window, as fast as possible",
                                      [&] { return run_command(options); });
    run.argument("EXP", options.experience, playable_help);
    run.number("--ticks", options.ticks, "How many ticks to play; with --replay, all of it by default")
        ->check(range(0, most_ticks));
    run.number("--players", options.players, "How many players join")
        ->check(range(1, limits::players))
        ->capture_default_str();
    run.number("--seed", options.seed, "The seed of random numbers")->capture_default_str();
    CLI::Option* input = run.option("--input", "FILE", options.input, input_help);
    run.option("--record", "FILE", options.record, "Write a replay");
    run.option("--replay", "FILE", options.replay, "Play a replay, and compare its state hashes")
        ->excludes(input);
    run.option("--screenshot", "FILE", options.screenshot, "Write player 1's last frame as a PNG");
    run.app
        .add_option_function<std::string>(
            "--size", [&](const std::string& text) { options.size = parse_size(text); }, "The frame's size")
        ->type_name("WxH")
        ->default_str("320x240");
    run.option("--audio", "FILE", options.audio, "Write what player 1 heard as a WAV");
    run.option("--saves", "DIR", options.saves, "Keep saves there; without it, none are read or written");
    run.option("--say", "TEXT", options.sayings, "Online: chat this, each two seconds after the last");
    run.option("--trace", "FILE", options.trace,
               "Online: write where each player was seen in each tick, and the chat");
    run.flag("--strict", options.strict, strict_help);
}

void add_check_and_test(const Usage& program, Arguments& all) {
    const Usage check = program.command("check", "Load every scene and script; list problems, then budgets",
                                        [&] { return check_command(all.path, all.as_json); });
    check.argument("EXP", all.path, experience_help);
    check.flag("--json", all.as_json, "Write the result as JSON");

    const Usage test = program.command("test", "Run the playtests in a folder's tests/",
                                       [&] { return test_command(all.path, all.latency); });
    test.argument("DIR", all.path, folder_help);
    test.number("--latency", all.latency, "Play as if online, with the host this many ticks away")
        ->check(range(0, longest_latency));
}

void add_import(const Usage& program, ImportOptions& options) {
    const Usage fit = program.command("import", "Fit a model, a picture, a sound or a song to a folder",
                                      [&] { return import_command(options); });
    fit.argument("FILE", options.file, "An OBJ, glTF, GLB, PNG, WAV or XM file");
    fit.argument("DIR", options.folder, folder_help);
    fit.number("--triangles", options.triangles, "Simplify a model to at most this many")
        ->check(range(1, limits::triangles))
        ->capture_default_str();
    fit.option("--up", "AXIS", options.up, "Which axis is up in an OBJ file")
        ->check(one_of({"y", "z"}))
        ->capture_default_str();
}

void add_pack_and_inspect(const Usage& program, Arguments& all) {
    const Usage pack = program.command("pack", "Write a folder as one .ws64 file",
                                       [&] { return pack_command(all.path, all.output); });
    pack.argument("DIR", all.path, folder_help);
    pack.argument("FILE", all.output, "The .ws64 to write");

    const Usage inspect = program.command("inspect", "List a .ws64 file's header and index", [&] {
        return inspect_command(all.path, all.as_cdml   ? Notation::cdml
                                         : all.as_json ? Notation::json
                                                       : Notation::table);
    });
    inspect.argument("FILE", all.path, "A .ws64 file");
    CLI::Option* json = inspect.flag("--json", all.as_json, "Write the result as JSON");
    inspect.flag("--cdml", all.as_cdml, "Write the result as CDML")->excludes(json);
}

void add_cart(const Usage& program, CartArguments& options) {
    const Usage cart = program.command("cart", "Add experiences to the hub in a console's image",
                                       [&] { return cart_command(options); });
    std::vector<std::string> names(platforms.size());
    std::ranges::transform(platforms, names.begin(), &Platform::name);
    cart.argument("PLATFORM", options.platform, "The console")->check(one_of(names));
    cart.argument("EXP", options.experiences, experiences_help)->required(false);
    cart.option("-o,--output", "FILE", options.output, "The image to write")->required();
    cart.option("--image", "FILE", options.image,
                "The image to add to; by default, the one that came with ws64");
    cart.option("--boot-block", "FILE", options.boot_block, "A boot block that a real N64 accepts");
    cart.option("--replay", "FILE", options.replays, "Play this first, and compare each tick's state hash");
    cart.option("--benchmark", "FILE", options.benchmarks,
                "Play this replay first, at its pace, and log the times");
}

void add_site(const Usage& program, SiteArguments& options) {
    const Usage site = program.command("site", "Write the web player and experiences as static files",
                                       [&] { return site_command(options); });
    site.argument("EXP", options.experiences, experiences_help);
    site.option("-o,--output", "DIR", options.output, "The folder to write")->required();
    site.option("--player", "DIR", options.player, "The web player; by default, the one that came with ws64");
}

void add_host(const Usage& program, HostArguments& options) {
    const Usage host = program.command("host", "Serve sessions, a catalogue and the web player",
                                       [&] { return host_command(options); });
    host.argument("EXP", options.experiences,
                  "Experience folders or .ws64 files; by default, the built-in games")
        ->required(false);
    host.option("--listen", "ADDRESS", options.listen,
                "With its port: 127.0.0.1:8064 by default. Port 0 is any that is free");
    host.option("--data", "DIR", options.data, "The folder of its SQLite database and its host.cdml");
    host.option("--database", "URL", options.database, "postgresql://..., to share a store with other hosts");
    host.option("--config", "FILE", options.config, "A CDML file to read in place of host.cdml");
}

void add_publish(const Usage& program, PublishArguments& options) {
    const Usage publish = program.command("publish", "Sign an experience and upload it to a host",
                                          [&] { return publish_command(options); });
    publish.argument("EXP", options.experience, experience_help);
    publish.argument("URL", options.url, "The host");
    add_account(publish, options.account, options.registers);
}

void add_bots(const Usage& program, BotsArguments& options) {
    const Usage bots = program.command("bots", "Join scripted players, and report tick lateness and traffic",
                                       [&] { return bots_command(options); });
    bots.argument("URL", options.url, "http://HOST:PORT/play/ID");
    bots.number("--players", options.players, "How many")->check(range(1, 10'000))->capture_default_str();
    bots.number("--seconds", options.seconds, "How long to measure, once all are seated")
        ->check(range(1, 86'400))
        ->capture_default_str();
}

void add_world(const Usage& program, WorldArguments& options) {
    const Usage world = program.command("world", "Make, build, play, share and export worlds", {});
    world.app.require_subcommand(1);
    const auto named = [&](const char* name, const char* help, const Action& action) {
        const Usage command = world.command(name, help, action);
        command.argument("NAME", options.name, "The world's name");
        return command;
    };

    const Usage create = named("new", "Make a world", [&] { return world_new_command(options); });
    create.number("--seed", options.seed, "What the template grows from; by default, another each time");
    create.option("--template", "ID", options.pattern, "A template; by default, core:templates/flat");
    create.option("--datapack", "ID", options.datapack, "An experience to build on");
    create.option("--mod", "ID", options.mods, "A mod; it may be repeated");
    world.command("list", "List your worlds", world_list_command);
    world.command("mods", "List the mods, their templates, and the datapacks", world_mods_command);
    named("delete", "Delete a world for good", [&] { return world_delete_command(options.name); });
    const Usage build = world.command("build", "Edit a world, or an experience folder",
                                      [&] { return world_window_command(options, false); });
    build.argument("NAME|DIR", options.name, "The world's name, or the folder");
    add_renderer(build, options.renderer);

    const Usage play = named("play", "Play a world, and save what happens", [&] {
        return options.run.ticks ? world_run_command(options) : world_window_command(options, true);
    });
    add_renderer(play, options.renderer);
    play.flag("--new", options.starts_anew, "Start again, with nothing carried and every item back");
    CLI::Option* ticks = play.number("--ticks", options.run.ticks, "Play this long, without a window")
                             ->check(range(0, most_ticks));
    play.option("--input", "FILE", options.run.input, input_help)->needs(ticks);
    play.option("--screenshot", "FILE", options.run.screenshot, "Write the last frame as a PNG")
        ->needs(ticks);
    play.flag("--strict", options.run.strict, strict_help)->needs(ticks);

    named("export", "Write a world as an experience folder", [&] {
        return world_export_command(options.name, options.folder);
    }).argument("DIR", options.folder, "A new folder, or an earlier export");

    const Usage share = named("share", "Put a world on a host", [&] { return share_command(options); });
    share.argument("URL", options.url, "The host, or a room of a y-websocket server");
    add_account(share, options.account, options.registers);
    named("unshare", "Take a world off its host, or leave another's",
          [&] { return unshare_command(options.name); });
    named("invite", "Let another account build a shared world", [&] {
        return invite_command(options.name, options.account, true);
    }).argument("ACCOUNT", options.account, "Their account on its host");
    named("uninvite", "Take an invitation back", [&] {
        return invite_command(options.name, options.account, false);
    }).argument("ACCOUNT", options.account, "Their account on its host");
    named("sync", "Exchange a shared world's edits once", [&] { return sync_command(options.name); });

    const Usage join =
        world.command("join", "Make a copy here of a shared world", [&] { return join_command(options); });
    join.argument("URL", options.url, "The world's link, or a host's address to list its links");
    join.flag("--no-download", options.refuses_downloads, "Never fetch a missing datapack or mod");
    add_account(join, options.account, options.registers);
}

void add_printers(const Usage& program, Arguments& all) {
    const Usage cdml = program.command("cdml", "Read CDML and print it tidy",
                                       [&] { return cdml_command(all.path, all.as_json); });
    cdml.argument("FILE", all.path, "A CDML or JSON file");
    cdml.flag("--json", all.as_json, "Print it as JSON");
    program
        .command("api", "Print the Lua API's reference page", [&] { return api_command(all.as_definitions); })
        .flag("--definitions", all.as_definitions, "Print it as definitions for the Lua Language Server");
    program.command("manual", "Print the man page, in roff",
                    [&app = program.app] { return print(manual_page(describe(app))); });
}

void add_commands(const Usage& program, Arguments& all) {
    program.app.require_subcommand(0, 1);
    program.app.set_version_flag(
        "--version",
        fmt::format(
            "workshop64 {} (API {}, package format {}, save format {}, replay format {}, link protocol {})",
            engine_version, api_version, package_format_version, save_format_version, replay_format_version,
            link_version),
        "Print the versions of the engine, the API and the formats");
    add_renderer(program, all.play.renderer);
    add_new(program, all);
    add_play(program, all.play);
    add_run(program, all.run);
    add_check_and_test(program, all);
    add_import(program, all.import);
    add_pack_and_inspect(program, all);
    add_cart(program, all.cart);
    add_site(program, all.site);
    add_host(program, all.host);
    add_publish(program, all.publish);
    add_bots(program, all.bots);
    add_world(program, all.world);
    add_printers(program, all);
}

ExitStatus dispatch(int word_count, char** words) {
    CLI::App app("Plays, checks and packs workshop64 experiences. With no command it opens the hub.", "ws64");
    Arguments all;
    Action chosen = [&] { return hub_command(all.play.renderer); };
    add_commands({app, chosen}, all);

    // The words of a line that is still being typed would not parse.
    if (word_count > 1 && words[1] == std::string_view("--complete"))
        return print(completions(describe(app), std::vector<std::string>(words + 2, words + word_count)));
    try {
        app.parse(word_count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::success : ExitStatus::bad_usage;
    }
    return chosen();
}

}  // namespace
}  // namespace ws

int main(int word_count, char** words) {
    ws::survive_failed_writes();
    try {
        const ws::ExitStatus status = ws::dispatch(word_count, words);
        if (std::fflush(stdout) != 0 && errno != EPIPE)
            throw std::system_error(errno, std::generic_category(), "standard output");
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "ws64: %s\n", error.what());
        return static_cast<int>(ws::ExitStatus::bad_content);
    }
}
