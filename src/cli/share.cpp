#include <fmt/core.h>

#include "cli/accounts.hpp"
#include "cli/commands.hpp"
#include "desktop/user_home.hpp"
#include "host/log.hpp"
#include "host/remote_host.hpp"
#include "online/address.hpp"

namespace ws {
namespace {

using worlds::Share;

constexpr std::string_view bad_url = "URL is like http://127.0.0.1:8064, with no query";
constexpr std::string_view no_account =
    "this needs an account: give --account NAME, with --register for a new one, and its password on standard "
    "input";

bool is_usable(const std::string& url) {
    return host::parse_url(url) && url.find_first_of("?#") == std::string::npos;
}

bool is_host(const std::string& address) {
    const auto url = host::parse_url(address);
    return url && host::RemoteHost{*url}.is_host();
}

/// As the hub spells an address, so that both find one token.
std::string address_in(const std::string& url) {
    const std::string tidy = tidy_address(url);
    return tidy.starts_with("ws") ? "http" + tidy.substr(2) : tidy;
}

/// Does something with a world that is shared already, and says `done` if that worked.
ExitStatus with_share(const std::string& name, const std::string& done,
                      const std::function<bool(const worlds::Home&, const Share&, Terminal&)>& act) {
    Terminal terminal;
    const worlds::Home home = user_home();
    if (!home.check_exists(name, terminal)) return terminal.status();
    const auto share = signed_in_share(home, name, terminal);
    if (!share)
        terminal.error(ProblemId::missing_file, name,
                       {"is not shared; 'ws64 world share' puts it on a host"});
    else if (act(home, *share, terminal))
        terminal.print(fmt::format("{} {}", done, share->url));
    return terminal.status();
}

}  // namespace

ExitStatus share_command(const WorldArguments& options) {
    if (!is_usable(tidy_address(options.url))) return refuse_usage(bad_url);
    Terminal terminal({.shows_prints = false});
    const worlds::Home home = user_home();
    if (!home.check_exists(options.name, terminal)) return terminal.status();
    std::string url;
    const std::string own_host = Share{address_in(options.url)}.address();
    const std::string address = own_host.empty() ? address_in(options.url) : own_host;
    if (is_host(address)) {
        const std::string token = sign_in_at(address, options.account, options.registers, terminal);
        if (token.empty()) return refuse_usage(no_account);
        url = worlds::share_world(home, options.name, {address, token}, terminal);
    } else {
        url = worlds::share_in_room(home, options.name, tidy_address(options.url), terminal);
    }
    if (!url.empty()) fmt::print("Shared at {}\n", url);
    return terminal.status();
}

ExitStatus join_command(const WorldArguments& options) {
    Share share{tidy_address(options.url)};
    if (!is_usable(share.url)) return refuse_usage(bad_url);
    Terminal terminal;
    const bool lists = share.address().empty() && is_host(address_in(share.url));
    const std::string address = lists ? address_in(share.url) : share.address();
    if (lists || is_host(address)) {
        share.token = sign_in_at(address, options.account, options.registers, terminal);
        if (share.token.empty()) return refuse_usage(no_account);
    }
    if (lists) {
        const auto listed = worlds::list_shared({address, share.token}, terminal);
        if (!listed) return terminal.status();
        fmt::print("{}\n",
                   listed->empty() ? "Nothing there is shared with you yet." : "Join one by its link:");
        for (const worlds::SharedWorld& world : *listed)
            fmt::print("{}\n",
                       host::printable(fmt::format("  {}  {}, by {}", world.url, world.name, world.owner)));
        return terminal.status();
    }
    worlds::Home home = user_home();
    const std::string name = worlds::join_world(home, share, !options.refuses_downloads, terminal);
    if (!name.empty()) fmt::print("Joined the world '{}'. Open it with 'ws64 world build'.\n", name);
    return terminal.status();
}

ExitStatus invite_command(const std::string& name, const std::string& account, bool is_invited) {
    const std::string done = fmt::format("{} can {} join", account, is_invited ? "now" : "no longer");
    return with_share(name, done, [&](const worlds::Home& /*home*/, const Share& share, Terminal& terminal) {
        return is_invited ? worlds::invite(share, account, terminal)
                          : worlds::uninvite(share, account, terminal);
    });
}

ExitStatus sync_command(const std::string& name) {
    return with_share(name, "In step with",
                      [&](const worlds::Home& home, const Share& share, Terminal& terminal) {
                          return worlds::sync_world(home, name, share, terminal);
                      });
}

ExitStatus unshare_command(const std::string& name) {
    return with_share(
        name, "No longer shared at", [&](const worlds::Home& home, const Share& share, Terminal& terminal) {
            return worlds::unshare_world(home, name, share, account_at(share.address(), terminal), terminal);
        });
}

}  // namespace ws
