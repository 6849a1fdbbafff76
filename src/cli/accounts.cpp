#include "cli/accounts.hpp"

#include "desktop/online_file.hpp"
#include "host/remote_host.hpp"
#include "pack/names.hpp"
#include "system/places.hpp"
#include "system/standard_input.hpp"

namespace ws {
namespace {

OnlineFile online_file(Reporter& reporter) {
    return {user_folder() / "online.cdml", reporter};
}

}  // namespace

std::string account_at(const std::string& address, Reporter& reporter) {
    return online_file(reporter).get("name at " + address);
}

std::string sign_in_at(const std::string& address, std::string name, bool registers, Reporter& reporter) {
    const auto url = host::parse_url(address);
    if (!url) throw std::runtime_error(address + " is not a host's address");
    OnlineFile file = online_file(reporter);
    host::RemoteHost host{*url, file.get("token at " + address)};
    const bool is_same = name.empty() || folded(name) == folded(file.get("name at " + address));
    if (is_same && !registers && host.is_signed_in()) return host.token;

    if (name.empty()) name = ask("Account: ", false);
    const std::string password = ask("Password: ", true);
    if (name.empty() || password.empty()) return {};
    host.sign_in(name, password, registers);
    file.set("name at " + address, name);
    file.set("token at " + address, host.token);
    return host.token;
}

std::optional<worlds::Share> signed_in_share(const worlds::Home& home, std::string_view world,
                                             Reporter& reporter) {
    auto share = worlds::read_share(home, world);
    if (share) share->token = online_file(reporter).get("token at " + share->address());
    return share;
}

}  // namespace ws
