// `ws64 run URL`: one player in a host's session, without a window. The host sets the pace.

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "core/session/remote_session.hpp"
#include "core/world/world_hash.hpp"
#include "desktop/pc_online.hpp"
#include "desktop/screenshot.hpp"
#include "pack/files.hpp"
#include "ports/pc/clock.hpp"
#include "studio/rehearsal/input_file.hpp"

namespace ws {
namespace {

constexpr Clock::duration tick_time = Clock::duration(std::chrono::seconds(1)) / ticks_per_second;
constexpr Tick between_sayings = 2 * ticks_per_second;

struct NoGames final : Games {
    bool start(std::string_view /*id*/, const Profile& /*profile*/, const Screen& /*screen*/) override {
        return false;
    }
    bool tick(const Controls& /*controls*/) override { return false; }
    void stop() override {}
    Game* game() const override { return nullptr; }
    bool is_running() const override { return false; }
    std::span<const Problem> problems() const override { return {}; }
};

/// What this player sees and hears of the others.
class Trace {
public:
    void add(Tick tick, RemoteSession& session) {
        for (const Player& player : session.world().players) {
            const Vec3 pos = player.character.pose.pos;
            if (player.id) {
                text += fmt::format("{} at {} {} {} {}\n", tick, pos.x / 1000.0, pos.y / 1000.0,
                                    pos.z / 1000.0, player.name.view());
            }
        }
        const Chat& chat = session.chat();
        const std::size_t fresh =
            std::min<std::size_t>(chat.heard() - std::exchange(heard_, chat.heard()), chat.lines().size());
        for (const Chat::Line& line : chat.lines().last(fresh))
            text += fmt::format("{} chat {}: {}\n", tick, line.name.view(), line.text.view());
    }

    std::string text;

private:
    int heard_ = 0;
};

/// Until the first scene can be played, or has failed to come.
bool wait_for_game(OnlineGames& games, const Screen& screen, const std::string& url, Reporter& reporter) {
    while (const auto awaited = games.awaited()) {
        if (awaited->failure != nullptr)
            return reporter.error(awaited->failure->id, url, {awaited->failure->message});
        sleep_until(Clock::now() + tick_time / 4);
        games.update();
        if (!games.tick({.screen = screen})) return false;
    }
    return games.is_running();
}

}  // namespace

ExitStatus run_online_command(const RunArguments& options) {
    if (options.players != 1 || options.strict ||
        !(options.replay + options.record + options.audio + options.saves).empty())
        return refuse_usage("--players, --replay, --record, --audio, --saves and --strict are not for a URL");
    Terminal terminal;
    const auto changes =
        options.input.empty() ? std::vector<InputChange>{} : read_input_file(options.input, 1, terminal);
    NoGames none;
    PcOnline port(nullptr);
    OnlineGames games(none, port, terminal);
    const std::string id = changes ? follow_link(games, options.experience, terminal) : "";
    Controls held{.screen = {static_cast<std::int16_t>(options.size.width),
                             static_cast<std::int16_t>(options.size.height)}};
    if (id.empty() || !games.start(id, {}, held.screen) ||
        !wait_for_game(games, held.screen, options.experience, terminal))
        return ExitStatus::bad_content;

    RemoteSession& session = *games.game()->remote();
    Trace trace;
    auto change = changes->begin();
    Clock::time_point due = Clock::now();
    for (Tick tick = 0; tick < *options.ticks; ++tick) {
        for (; change != changes->end() && change->tick <= tick; ++change)
            held = {
                change->controls.buttons, change->controls.move, change->controls.look, {}, 0, held.screen};
        if (tick % between_sayings == 0 && tick / between_sayings < std::ssize(options.sayings))
            session.chat().say(
                std::string_view(options.sayings[tick / between_sayings]).substr(0, limits::chat_letters));
        sleep_until(due = std::max(due + tick_time, Clock::now() - 4 * tick_time));
        games.update();
        if (!games.tick(held)) break;
        if (!options.trace.empty()) trace.add(tick, session);
        std::fflush(stdout);  // It plays in real time, so a pipe gets each print as it happens.
    }
    if (!options.trace.empty()) static_cast<void>(write_file(options.trace, as_bytes(trace.text), terminal));
    if (!terminal.has_errors() && !options.screenshot.empty())
        save_picture(*games.game(), options.size, options.screenshot, terminal);
    StateHash hash;
    hash_world(hash, session.world());
    if (!terminal.has_errors())
        terminal.print(fmt::format("ticks={} hash={:016x}", *options.ticks, hash.value()));
    return terminal.status();
}

}  // namespace ws
