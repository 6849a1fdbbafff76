#include "host/host.hpp"

#include <thread>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "core/shell/games.hpp"
#include "desktop/cdml_file.hpp"
#include "pack/experience.hpp"
#include "system/places.hpp"
#include "system/process.hpp"
#include "system/standard_input.hpp"

namespace ws {
namespace {

using namespace host;

constexpr std::chrono::milliseconds console_period{100};
constexpr std::size_t longest_command = 1024;

void write_now(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
}

bool configure(const HostArguments& options, HostConfig& config, Reporter& reporter) {
    config.data = options.data.empty() ? user_folder() / "host" : std::filesystem::path(options.data);
    const auto file =
        options.config.empty() ? config.data / "host.cdml" : std::filesystem::path(options.config);
    if (options.config.empty() && !exists(file)) return true;
    const auto reading = read_cdml(file, reporter, {.ignore_key_case = true});
    return reading && read_host_config(reading->document, file, config, reporter);
}

/// The built-in ones if there are no paths.
std::vector<std::unique_ptr<LoadedExperience>> load_games(const std::vector<std::string>& paths,
                                                          Output& output) {
    std::vector<std::unique_ptr<LoadedExperience>> games;
    for (const Bytes package : built_in_packages().subspan(1)) {
        if (paths.empty())
            games.push_back(load_package({package.begin(), package.end()}, "built-in", output));
    }
    std::set<std::string> ids{std::string(hub_id)};
    for (const std::string& path : paths) {
        const auto& game = games.emplace_back(load_experience(path, output));
        if (game && !ids.emplace(game->experience.manifest.id.view()).second)
            output.error(ProblemId::name_clash, path,
                         {"has the id of the hub or of another game; give it its own"});
    }
    return games;
}

/// Until a signal, the `stop` command, or the end of a drain. When the input ends, the host goes on.
void serve_console(Host& host) {
    bool has_input = true;
    const auto prompt = [&] { write_now(stdout, is_input_a_terminal() ? host.console_path() + "> " : ""); };
    prompt();
    for (std::string typed; !host.is_drained();) {
        const OutsideSignal signal = take_signal();
        if (signal == OutsideSignal::stop) return;
        if (signal == OutsideSignal::drain) write_now(stdout, host.command("drain"));
        const auto input = has_input ? wait_for_input(console_period) : std::nullopt;
        has_input = input.has_value();
        if (!has_input) std::this_thread::sleep_for(console_period);
        for (const char letter : input.value_or("")) {
            if (letter != '\n' && typed.size() < longest_command) typed += letter;
            if (letter != '\n') continue;
            if (typed == "stop" || typed == "stop\r") return;
            write_now(stdout, host.command(std::exchange(typed, {})));
            prompt();
        }
    }
}

}  // namespace

ExitStatus host_command(const HostArguments& options) {
    Terminal terminal({.shows_prints = false});
    HostSetup setup{.hub = built_in_packages().front(),
                    .log = [](std::string_view line) { write_now(stderr, fmt::format("{}\n", line)); }};
    if (!configure(options, setup.config, terminal)) return ExitStatus::bad_content;
    if (!options.listen.empty() && !set_listen(setup.config, options.listen))
        return refuse_usage("--listen takes an address and a port, such as 127.0.0.1:8064");
    if (!options.database.empty()) setup.config.database = options.database;
    auto games = load_games(options.experiences, terminal);
    if (setup.config.sessions == 0) games.clear();  // It is only a console, and changes no catalogue.
    if (terminal.has_errors()) return terminal.status();
    for (const auto& game : games) setup.games.push_back(game.get());

    allow_many_connections();
    catch_signals();
    Host host(setup);
    std::string greeting =
        fmt::format("Hosting at {} (port {}). Type 'help' for commands.\n", host.url(), host.port());
    for (const auto& game : std::exchange(games, {}))
        greeting += fmt::format("  {}/play/{}\n", host.url(), game->experience.manifest.id.view());
    write_now(stdout, greeting);
    serve_console(host);
    return host.stop() ? ExitStatus::success : ExitStatus::bad_content;
}

}  // namespace ws
