#include "host/world_keeper.hpp"

#include <fmt/format.h>

#include "host/store/accounts.hpp"
#include "host/store/moderation.hpp"

namespace ws::host {
namespace {

using namespace std::chrono_literals;

constexpr int most_applicants = 256;
constexpr std::size_t most_open_worlds = 100;
constexpr std::size_t most_builders = 32;
constexpr auto beat_time = 10ms;
constexpr auto exchange_time = 200ms;
constexpr auto review_time = 500ms;
constexpr auto rest_time = 2s;
constexpr const char* signed_out = "you are not signed in at this host";

/// What a peer says that it has is in its query: `format=1&datapack=ID@VERSION&mods=ID@VERSION,ID@VERSION`.
/// Gives how that differs from what the world needs, or nothing.
std::string mismatch(std::string_view target, const worlds::WorldInfo& world,
                     std::span<const WorldFileRow> files) {
    const std::string format = query_value(target, "format");
    if (format.empty() || world.format == 0) return {};
    if (std::strtol(format.c_str(), nullptr, 10) < world.format)
        return fmt::format("update required: this world is in format {}", world.format);

    std::vector<std::string> needs;
    const auto uploaded = std::ranges::find(files, "datapack", &WorldFileRow::name);
    const std::string version = uploaded != files.end() ? uploaded->version : "";
    const std::string datapack = query_value(target, "datapack");
    if (datapack.substr(0, datapack.find('@')) != world.datapack)
        needs.push_back(world.datapack.empty() ? "no datapack" : "the datapack " + world.datapack);
    else if (!version.empty() && datapack != world.datapack + "@" + version)
        needs.push_back(fmt::format("version {} of the datapack {}", version, world.datapack));

    const std::string mods = "," + query_value(target, "mods") + ",";
    for (const worlds::ModUse& mod : world.mods) {
        if (mod.is_for_both_sides &&
            mods.find(fmt::format(",{}@{},", mod.id, mod.version)) == std::string::npos)
            needs.push_back(fmt::format("version {} of the mod {}", mod.version, mod.id));
    }
    return needs.empty() ? "" : fmt::format("this world needs {}", fmt::join(needs, " and "));
}

}  // namespace

void WorldKeeper::meet(Applicant applicant) {
    const std::shared_ptr<Link> link = applicant.link;
    const auto job = [this, waiting = std::move(applicant)] {
        --applicants_;
        if (!use_database([&] { judge(waiting); })) waiting.link->close("the host cannot reach its database");
        if (!worlds_.empty() && !std::exchange(is_beating_, true)) beat();
    };
    if (++applicants_ <= most_applicants && worker_.post(job)) return;
    --applicants_;
    link->close("the host is busy");
}

void WorldKeeper::judge(const Applicant& applicant) {
    const Request& request = applicant.request;
    if (grounds_.is_draining) return applicant.link->close("this host takes no new builders");
    Builder builder{applicant.link, request.address,
                    request.token.empty() ? query_value(request.target, "token") : request.token};
    const auto account = bearer_of(*database_, builder.token);
    if (!account) return turn_away(builder, signed_out, grounds_);
    builder.account = account->key;
    const Sanctions sanctions = sanctions_in_force(*database_);
    if (const std::string* reason = reason_for(sanctions.bans, account->key, request.address))
        return turn_away(builder, ban_text(*reason), grounds_);
    const auto row =
        world_of(*database_, account->key, path_in(request.target).substr(HttpServer::worlds_path.size()));
    if (!row) return turn_away(builder, not_invited, grounds_);

    if (!worlds_.contains(row->key) && worlds_.size() >= most_open_worlds)
        return applicant.link->close("the host has too many worlds open");
    OpenWorld& world = worlds_.try_emplace(row->key, *row, *database_, grounds_).first->second;
    if (world.builders() >= most_builders) return applicant.link->close("the world is full");
    const std::string reason = mismatch(request.target, world.info(), files_of_world(*database_, row->key));
    if (!reason.empty()) return turn_away(builder, reason, grounds_);
    world.admit(std::move(builder));
    applicant.start_reading();
}

void WorldKeeper::beat() {
    const auto is_due = [now = Clock::now()](Clock::time_point& next, Clock::duration period) {
        if (now < next) return false;
        next = now + period;
        return true;
    };
    const bool exchanges = is_due(next_exchange_, exchange_time);
    if (is_due(next_review_, review_time)) use_database([this] { review(); });
    Wide builders = 0;
    for (auto& entry : worlds_) {
        OpenWorld& world = entry.second;
        const auto exchange = [&] { use_database([&] { world.exchange(*database_); }); };
        world.serve(exchange);
        if (exchanges) exchange();
        builders += static_cast<Wide>(world.builders());
    }
    if (exchanges)
        std::erase_if(worlds_, [](const auto& entry) {
            return entry.second.builders() == 0 && entry.second.is_stored();
        });
    grounds_.metrics.worlds = static_cast<Wide>(worlds_.size());
    grounds_.metrics.builders = builders;
    is_beating_ = !worlds_.empty();
    if (is_beating_) worker_.post([this] { beat(); }, Clock::now() + beat_time);
}

void WorldKeeper::review() {
    const Sanctions sanctions = sanctions_in_force(*database_);
    for (auto& [key, world] : worlds_) {
        const std::set<std::string> invited = builders_of(*database_, key);
        world.review([&](const Builder& builder) -> std::string {
            if (const std::string* reason = reason_for(sanctions.bans, builder.account, builder.address))
                return ban_text(*reason);
            if (!invited.contains(builder.account)) return not_invited;
            return bearer_of(*database_, builder.token) ? "" : signed_out;
        });
    }
}

/// A database that is down can take seconds to say so, and builders should not wait for that at every beat.
bool WorldKeeper::use_database(const std::function<void()>& job) {
    if (Clock::now() < resting_until_) return false;
    try {
        job();
        return true;
    } catch (const std::exception& error) {
        grounds_.store_failed(error);
        resting_until_ = Clock::now() + rest_time;
        return false;
    }
}

bool WorldKeeper::close() {
    worker_.stop();
    for (auto& [key, world] : worlds_) {
        world.serve([] {});
        world.dismiss_all("the host has stopped");
    }
    // A connection that the database dropped fails once more before it is made again.
    for (int tries = 0; tries < 2; ++tries) {
        resting_until_ = {};
        const bool is_stored = use_database([this] {
            for (auto& [key, world] : worlds_) world.exchange(*database_);
        });
        if (is_stored) return true;
    }
    return false;
}

}  // namespace ws::host
