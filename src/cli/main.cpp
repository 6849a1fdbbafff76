#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "core/base/version.hpp"
#include "render/software/renderer.hpp"
#include "system/process.hpp"

namespace ws {
namespace {

constexpr const char* experience_help = "An experience folder or a .ws64 file";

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

/// CLI11 would read 010 as octal.
std::string without_leading_zeros(std::string number) {
    while (number.size() > 1 && number[0] == '0') number.erase(0, 1);
    return number;
}

CLI::App* add_run(CLI::App& app, RunArguments& options) {
    CLI::App* run = app.add_subcommand("run", "Play without a window, as fast as possible");
    run->add_option("EXP", options.experience, "An experience folder, a .ws64 file or a host's link")
        ->required();
    run->add_option("--ticks", options.ticks, "How many ticks to play; with --replay, all of it by default")
        ->transform(without_leading_zeros)
        ->check(CLI::Range(0, 2'000'000'000));
    CLI::Option* replay =
        run->add_option("--replay", options.replay, "Play a replay, and compare its state hashes");
    run->add_option("--players", options.players, "How many players join")
        ->check(CLI::Range(1, limits::players))
        ->capture_default_str();
    run->add_option("--seed", options.seed, "The seed of random numbers")
        ->transform(without_leading_zeros)
        ->capture_default_str();
    run->add_option("--input", options.input,
                    "A file of lines such as '30 1 up+a': tick, player, what is held")
        ->excludes(replay);
    run->add_option("--record", options.record, "Write a replay");
    run->add_option("--screenshot", options.screenshot, "Write player 1's last frame as a PNG");
    run->add_option_function<std::string>(
        "--size", [&options](const std::string& text) { options.size = parse_size(text); },
        "The frame's size (320x240)");
    run->add_option("--audio", options.audio, "Write what player 1 heard as a WAV");
    run->add_option("--saves", options.saves,
                    "Keep saves in this folder; without it, none are read or written");
    run->add_option("--say", options.sayings, "Online: chat this, each two seconds after the last")
        ->allow_extra_args(false);
    run->add_option("--trace", options.trace,
                    "Online: write where each player was seen in each tick, and the chat");
    run->add_flag("--strict", options.strict, "Make going over a budget an error");
    return run;
}

CLI::App* add_import(CLI::App& app, ImportOptions& options) {
    CLI::App* importer =
        app.add_subcommand("import", "Fit a model, a picture, a sound or a song to a folder");
    importer->add_option("FILE", options.file, "An OBJ, glTF, GLB, PNG, WAV or XM file")->required();
    importer->add_option("DIR", options.folder, "The experience folder")->required();
    importer->add_option("--triangles", options.triangles, "Simplify a model to at most this many")
        ->check(CLI::Range(1, limits::triangles))
        ->capture_default_str();
    importer->add_option("--up", options.up, "Which axis is up in an OBJ file")
        ->check(CLI::IsMember({"y", "z"}))
        ->capture_default_str();
    return importer;
}

CLI::App* add_cart(CLI::App& app, CartArguments& options) {
    CLI::App* cart = app.add_subcommand("cart", "Add experiences to the hub in a console's image");
    cart->add_option("PLATFORM", options.platform, "The console")
        ->required()
        ->check(CLI::IsMember({"ds", "n64", "gamecube", "wii", "3ds"}));
    cart->add_option("EXP", options.experiences, "Experience folders or .ws64 files");
    cart->add_option("-o,--output", options.output, "The image to write")->required();
    cart->add_option("--image", options.image, "The image to add to; by default, the one beside ws64");
    cart->add_option("--boot-block", options.boot_block, "A boot block that a real N64 accepts");
    cart->add_option("--replay", options.replays, "Play this first, and compare each tick's state hash")
        ->allow_extra_args(false);
    cart->add_option("--benchmark", options.benchmarks,
                     "Play this replay first, at its pace, and log the times")
        ->allow_extra_args(false);
    return cart;
}

CLI::App* add_site(CLI::App& app, SiteArguments& options) {
    CLI::App* site = app.add_subcommand("site", "Write the web player and experiences as static files");
    site->add_option("EXP", options.experiences, "Experience folders or .ws64 files")->required();
    site->add_option("-o,--output", options.output, "The folder to write")->required();
    site->add_option("--player", options.player, "The web player's folder; by default, the one beside ws64");
    return site;
}

CLI::App* add_host(CLI::App& app, HostArguments& options) {
    CLI::App* host = app.add_subcommand("host", "Serve sessions, a catalogue and the web player");
    host->add_option("EXP", options.experiences,
                     "Experience folders or .ws64 files; by default, the built-in games");
    host->add_option("--listen", options.listen, "ADDRESS:PORT (127.0.0.1:8064); port 0 is any that is free");
    host->add_option("--data", options.data, "The folder of its SQLite database and its host.cdml");
    host->add_option("--database", options.database, "postgresql://..., to share a store with other hosts");
    host->add_option("--config", options.config, "A CDML file to read in place of host.cdml");
    return host;
}

CLI::App* add_publish(CLI::App& app, PublishArguments& options) {
    CLI::App* publish = app.add_subcommand("publish", "Sign an experience and upload it to a host");
    publish->add_option("EXP", options.experience, experience_help)->required();
    publish->add_option("URL", options.url, "The host")->required();
    publish->add_option("--account", options.account,
                        "Your account there; its password is read from standard input");
    publish->add_flag("--register", options.registers, "Make that account first");
    return publish;
}

CLI::App* add_bots(CLI::App& app, BotsArguments& options) {
    CLI::App* bots =
        app.add_subcommand("bots", "Join scripted players, and report tick lateness and traffic");
    bots->add_option("URL", options.url, "http://HOST:PORT/play/ID")->required();
    bots->add_option("--players", options.players, "How many")
        ->check(CLI::Range(1, 10'000))
        ->capture_default_str();
    bots->add_option("--seconds", options.seconds, "How long to measure, once all are seated")
        ->check(CLI::Range(1, 86'400))
        ->capture_default_str();
    return bots;
}

void add_renderer(CLI::App& app, std::string& renderer) {
    app.add_option("--renderer", renderer, "What draws the window; by default, gl if there is a GPU")
        ->check(CLI::IsMember({"gl", "software"}));
}

CLI::App* add_world_command(CLI::App& world, const char* command, const char* help, std::string& name) {
    CLI::App* added = world.add_subcommand(command, help);
    added->add_option("NAME", name, "The world's name")->required();
    return added;
}

void add_world_play(CLI::App& world, WorldArguments& options) {
    CLI::App* play = add_world_command(world, "play", "Play a world, and save what happens", options.name);
    add_renderer(*play, options.renderer);
    play->add_flag("--new", options.starts_anew, "Start again, with nothing carried and every item back");
    CLI::Option* ticks = play->add_option("--ticks", options.run.ticks, "Play this long, without a window")
                             ->transform(without_leading_zeros)
                             ->check(CLI::Range(0, 2'000'000'000));
    play->add_option("--input", options.run.input, "A file of lines such as '30 1 up+a'")->needs(ticks);
    play->add_option("--screenshot", options.run.screenshot, "Write the last frame as a PNG")->needs(ticks);
    play->add_flag("--strict", options.run.strict, "Make going over a budget an error")->needs(ticks);
}

void add_world_sharing(CLI::App& world, WorldArguments& options) {
    CLI::App* share = add_world_command(world, "share", "Put a world on a host", options.name);
    share->add_option("URL", options.url, "The host, or a room of a y-websocket server")->required();
    add_world_command(world, "unshare", "Take a world off its host, or leave another's", options.name);
    for (const auto& [command, help] : {std::pair{"invite", "Let another account build a shared world"},
                                        std::pair{"uninvite", "Take an invitation back"}}) {
        add_world_command(world, command, help, options.name)
            ->add_option("ACCOUNT", options.account, "Their account on its host")
            ->required();
    }
    add_world_command(world, "sync", "Exchange a shared world's edits once", options.name);
    CLI::App* join = world.add_subcommand("join", "Make a copy here of a shared world");
    join->add_option("URL", options.url, "The world's link, or a host's address to list its links")
        ->required();
    join->add_flag("--no-download", options.refuses_downloads, "Never fetch a missing datapack or mod");
    for (CLI::App* signs_in : {share, join}) {
        signs_in->add_option("--account", options.account,
                             "Your account there; its password is read from standard input");
        signs_in->add_flag("--register", options.registers, "Make that account first");
    }
}

CLI::App* add_world(CLI::App& app, WorldArguments& options) {
    CLI::App* world = app.add_subcommand("world", "Make, build, play, share and export worlds");
    world->require_subcommand(1);
    CLI::App* create = add_world_command(*world, "new", "Make a world", options.name);
    create->add_option("--seed", options.seed, "What the template grows from; by default, another each time")
        ->transform(without_leading_zeros);
    create->add_option("--template", options.pattern, "A template's ID (core:templates/flat)");
    create->add_option("--datapack", options.datapack, "The id of an experience to build on");
    create->add_option("--mod", options.mods, "A mod's id; it may be repeated")->allow_extra_args(false);
    world->add_subcommand("list", "List your worlds");
    world->add_subcommand("mods", "List the mods, their templates, and the datapacks");
    add_world_command(*world, "delete", "Delete a world for good", options.name);
    add_renderer(*add_world_command(*world, "build", "Edit a world, or an experience folder", options.name),
                 options.renderer);
    add_world_play(*world, options);
    add_world_command(*world, "export", "Write a world as an experience folder", options.name)
        ->add_option("DIR", options.folder, "A new folder, or an earlier export")
        ->required();
    add_world_sharing(*world, options);
    return world;
}

ExitStatus dispatch_world(const std::string& command, const WorldArguments& options) {
    if (command == "new") return world_new_command(options);
    if (command == "list") return world_list_command();
    if (command == "mods") return world_mods_command();
    if (command == "delete") return world_delete_command(options.name);
    if (command == "export") return world_export_command(options.name, options.folder);
    if (command == "play" && options.run.ticks) return world_run_command(options);
    if (command == "share") return share_command(options);
    if (command == "unshare") return unshare_command(options.name);
    if (command.ends_with("invite"))
        return invite_command(options.name, options.account, command == "invite");
    if (command == "join") return join_command(options);
    if (command == "sync") return sync_command(options.name);

    return world_window_command(options, command == "play");
}

ExitStatus dispatch(int argument_count, char** arguments) {
    CLI::App app("Plays, checks and packs workshop64 experiences. With no command it opens the hub.", "ws64");
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", fmt::format("workshop64 {} (API {}, package format {})", engine_version,
                                                  api_version, package_format_version));

    PlayArguments play_options;
    CLI::App* play = app.add_subcommand("play", "Play in a window; a folder reloads on save, in strict mode");
    play->add_option("EXP", play_options.experience, experience_help)->required();
    play->add_option("--players", play_options.players, "How many play here, side by side")
        ->check(CLI::Range(1, limits::players));
    for (CLI::App* windowed : {&app, play}) add_renderer(*windowed, play_options.renderer);
    play->add_option("--record", play_options.record, "Write a replay when the window closes");
    play->add_option("--seed", play_options.seed,
                     "The seed of random numbers; by default, another each time");

    RunArguments run_options;
    const CLI::App* run = add_run(app, run_options);

    ImportOptions import_options;
    const CLI::App* importer = add_import(app, import_options);

    CartArguments cart_options;
    const CLI::App* cart = add_cart(app, cart_options);

    SiteArguments site_options;
    const CLI::App* site = add_site(app, site_options);

    HostArguments host_options;
    const CLI::App* host = add_host(app, host_options);

    PublishArguments publish_options;
    const CLI::App* publish = add_publish(app, publish_options);

    BotsArguments bots_options;
    const CLI::App* bots = add_bots(app, bots_options);

    WorldArguments world_options;
    const CLI::App* world = add_world(app, world_options);

    std::string path;
    std::string output;
    bool json = false;
    CLI::App* check = app.add_subcommand("check", "Load every scene and script; list problems, then budgets");
    check->add_option("EXP", path, experience_help)->required();
    check->add_flag("--json", json, "Write the result as JSON");
    CLI::App* pack = app.add_subcommand("pack", "Write a folder as one .ws64 file");
    pack->add_option("DIR", path, "The experience folder")->required();
    pack->add_option("FILE", output, "The .ws64 to write")->required();
    CLI::App* inspect = app.add_subcommand("inspect", "List a .ws64 file's header and index");
    inspect->add_option("FILE", path, "A .ws64 file")->required();
    bool as_cdml = false;
    inspect->add_flag("--cdml", as_cdml, "Write the result as CDML")
        ->excludes(inspect->add_flag("--json", json, "Write the result as JSON"));
    CLI::App* cdml = app.add_subcommand("cdml", "Read CDML and print it tidy");
    cdml->add_option("FILE", path, "A CDML or JSON file")->required();
    cdml->add_flag("--json", json, "Print it as JSON");
    CLI::App* test = app.add_subcommand("test", "Run the playtests in a folder's tests/");
    test->add_option("DIR", path, "The experience folder")->required();
    Tick latency = 0;
    test->add_option("--latency", latency, "Play as if online, with the host this many ticks away")
        ->transform(without_leading_zeros)
        ->check(CLI::Range(0, longest_latency));
    std::string template_name = "blank";
    CLI::App* create =
        app.add_subcommand("new", "Write a small working game, with a playtest and editor settings");
    create->add_option("DIR", path, "A new or empty folder")->required();
    create->add_option("--template", template_name, "blank, obby or multiplayer")->capture_default_str();
    bool definitions = false;
    CLI::App* api = app.add_subcommand("api", "Print the Lua API's reference page");
    api->add_flag("--definitions", definitions, "Print it as definitions for the Lua Language Server");

    try {
        app.parse(argument_count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::success : ExitStatus::bad_usage;
    }
    if (run->parsed()) return run_command(run_options);
    if (check->parsed()) return check_command(path, json);
    if (test->parsed()) return test_command(path, latency);
    if (create->parsed()) return new_command(path, template_name);
    if (api->parsed()) return api_command(definitions);
    if (pack->parsed()) return pack_command(path, output);
    if (importer->parsed()) return import_command(import_options);
    if (cart->parsed()) return cart_command(cart_options);
    if (site->parsed()) return site_command(site_options);
    if (host->parsed()) return host_command(host_options);
    if (publish->parsed()) return publish_command(publish_options);
    if (bots->parsed()) return bots_command(bots_options);
    if (world->parsed()) return dispatch_world(world->get_subcommands().front()->get_name(), world_options);
    if (inspect->parsed())
        return inspect_command(path, as_cdml ? Notation::cdml : json ? Notation::json : Notation::table);
    if (cdml->parsed()) return cdml_command(path, json);
    return play->parsed() ? play_command(play_options) : hub_command(play_options.renderer);
}

}  // namespace
}  // namespace ws

int main(int argument_count, char** arguments) {
    ws::survive_failed_writes();
    try {
        const ws::ExitStatus status = ws::dispatch(argument_count, arguments);
        if (std::fflush(stdout) != 0 && errno != EPIPE)
            throw std::system_error(errno, std::generic_category(), "standard output");
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "ws64: %s\n", error.what());
        return static_cast<int>(ws::ExitStatus::bad_content);
    }
}
