// Players that run in circles and jump. They load no package, and read only the head of each update.

#include <thread>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "core/base/geometry.hpp"
#include "host/log.hpp"
#include "host/remote_host.hpp"
#include "host/transport/client.hpp"
#include "system/process.hpp"

namespace ws {
namespace {

using namespace host;

constexpr auto tick_time = Clock::duration(std::chrono::seconds(1)) / ticks_per_second;

struct Traffic {
    Wide down = 0;
    Wide up = 0;
    Wide updates = 0;
    Wide inputs = 0;
};

class Bot {
public:
    Bot(const Invitation& invitation, int number)
        : line_(invitation.request, [url = invitation.socket] { return open_link(url); }),
          heading_(number * 1375 % full_turn),
          turn_((number % 2 == 0 ? 1 : -1) * (40 + number % 7 * 10)),
          age_(number) {}

    void tick(Traffic& traffic) {
        line_.update();
        while (line_.waiting() > 0) {
            const Bytes packet = line_.receive();
            traffic.down += std::ssize(packet);
            if (UpdateHead head; read_update_head(packet, head)) unanswered_ -= head.inputs_used;
            ++traffic.updates;
        }
        if (line_.state() == HostLine::State::over)
            throw std::runtime_error("a bot was turned out: " + printable(line_.reason()));
        if (!is_seated() || unanswered_ >= most_unanswered) return;
        heading_ = wrap_angle(heading_ + turn_);
        const Vec3 way = direction(heading_, 0, unit - 2);
        static std::array<Byte, largest_input> room;
        const Bytes input = write_input({.move_x = static_cast<std::int16_t>(way.x),
                                         .move_z = static_cast<std::int16_t>(way.z),
                                         .jump = ++age_ % (3 * ticks_per_second) == 0},
                                        nullptr, room);
        line_.send(input);
        traffic.up += std::ssize(input);
        ++traffic.inputs;
        ++unanswered_;
    }

    bool is_seated() const { return line_.state() == HostLine::State::seated; }
    const std::string& code() const { return line_.code(); }

private:
    HostLine line_;
    Angle heading_;
    Angle turn_;
    Tick age_;
    int unanswered_ = 0;
};

/// What the host's /metrics have gained between two readings.
struct Gain {
    std::string before;
    std::string after;

    static double value(const std::string& page, const std::string& name) {
        const std::size_t at = page.find("\n" + name + " ");
        return at == std::string::npos ? 0 : std::strtod(&page[at + name.size() + 2], nullptr);
    }
    double of(const std::string& name) const { return value(after, name) - value(before, name); }
};

void print_host(const Gain& gain, double seconds) {
    const double ticks = gain.of("ws64_tick_lateness_seconds_count");
    if (ticks == 0) return fmt::print("ticks: the host does not show its /metrics\n");
    const auto share = [&](const char* limit) {
        return 100 * gain.of(fmt::format("ws64_tick_lateness_seconds_bucket{{le=\"{}\"}}", limit)) / ticks;
    };
    fmt::print("ticks: {:.2f}% under 10 ms late, {:.2f}% under 1 ms, {:.2f} ms on average\n", share("0.01"),
               share("0.001"), 1000 * gain.of("ws64_tick_lateness_seconds_sum") / ticks);
    fmt::print("host: {:.1f}% of a core, {:.1f} MB\n", 100 * gain.of("process_cpu_seconds_total") / seconds,
               Gain::value(gain.after, "process_resident_memory_bytes") / (1 << 20));
}

}  // namespace

ExitStatus bots_command(const BotsArguments& options) {
    const auto link = parse_play_link(options.url);
    if (!link)
        return refuse_usage("URL is a game's link, such as http://127.0.0.1:8064/play/workshop64.party");
    allow_many_connections();
    std::deque<Bot> bots;
    Traffic traffic;
    Clock::time_point due = Clock::now();
    const auto tick = [&] {
        std::this_thread::sleep_until(due);
        due = std::max(due + tick_time, Clock::now() - 5 * tick_time);
        const LinkBatch batch;
        for (Bot& bot : bots) bot.tick(traffic);
    };

    const RemoteHost host{link->host};
    for (int number = 0; number < options.players; ++number) {
        Invitation invitation = host.join(link->experience, link->code);
        invitation.request.name = fmt::format("Bot {}", number + 1);
        bots.emplace_back(invitation, number);
        if (Clock::now() >= due && number % 10 == 0) tick();
    }
    while (!std::all_of(bots.begin(), bots.end(), std::mem_fn(&Bot::is_seated))) tick();
    for (int settling = 0; settling < ticks_per_second / 2; ++settling) tick();

    Gain gain{fetch(host.url / "metrics").body};
    traffic = {};
    const Clock::time_point start = Clock::now();
    while (due < start + std::chrono::seconds(options.seconds)) tick();
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    gain.after = fetch(host.url / "metrics").body;

    std::set<std::string> codes;
    for (const Bot& bot : bots) codes.insert(bot.code());
    const auto rate = [&](Wide count) { return static_cast<double>(count) / seconds / options.players; };
    fmt::print("{} players in {} sessions for {} s\n", options.players, codes.size(), options.seconds);
    fmt::print("each player: {:.0f} bytes/s down, {:.0f} bytes/s up, {:.1f} updates/s, {:.1f} inputs/s\n",
               rate(traffic.down), rate(traffic.up), rate(traffic.updates), rate(traffic.inputs));
    print_host(gain, seconds);
    return ExitStatus::success;
}

}  // namespace ws
