// What is asked of a host once, and waited for. Inside this file a failure is a `std::runtime_error`.

#include <thread>

#include "host/remote_host.hpp"
#include "host/transport/allowance.hpp"
#include "host/transport/server.hpp"
#include "online/address.hpp"
#include "pack/files.hpp"
#include "pack/names.hpp"
#include "studio/sharing/installed.hpp"
#include "studio/sharing/sharing.hpp"
#include "studio/worlds/world_file.hpp"

namespace ws::worlds {
namespace {

using host::RemoteHost;

constexpr std::string_view worlds_path = host::HttpServer::worlds_path;
constexpr std::string_view note_heading = "ws64-share-1 ";
constexpr std::size_t largest_note = 4096;
constexpr std::chrono::seconds exchange_time{120};

/// Gives what the errand gives, or reports what it throws.
template <typename Errand>
std::invoke_result_t<Errand> run(std::string_view url, Reporter& reporter, Errand errand) {
    try {
        return errand();
    } catch (const std::runtime_error& error) {
        std::string_view cause = error.what();
        // A failure to connect starts with the route's URL.
        if (cause.starts_with("http") && cause.find(": ") != std::string_view::npos)
            cause.remove_prefix(cause.find(": ") + 2);
        reporter.error(ProblemId::disconnected, url.substr(0, url.find('?')), {cause});
        return {};
    }
}

host::Url checked_url(const std::string& text) {
    const auto url = host::parse_url(text);
    if (!url || text.find_first_of("?#") != std::string::npos)
        throw std::runtime_error("should be a URL with no query, such as http://127.0.0.1:8064");
    return *url;
}

RemoteHost host_of(const Share& share) {
    if (share.address().empty())
        throw std::runtime_error("is not a workshop64 host, so it has no accounts or files");
    return {checked_url(share.address()), share.token};
}

std::string id_in(const Share& share) {
    return share.url.substr(share.url.rfind('/') + 1);
}

std::string url_of(const Account& account, const std::string& id) {
    return tidy_address(account.address).append(worlds_path).append(percent_encoded(id));
}

/// With a home, it says what is installed there.
void exchange(ydoc::Document& world, const Share& share, const Home* home = nullptr) {
    ydoc::Awareness awareness(world.client());
    Sharing sharing =
        home != nullptr ? Sharing(world, awareness, *home, share) : Sharing(world, awareness, share);
    const auto deadline = host::Clock::now() + exchange_time;
    for (sharing.poll(); sharing.state() == Sharing::State::connecting; sharing.poll()) {
        if (host::Clock::now() > deadline) throw std::runtime_error("there was no answer in time");
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    if (sharing.state() != Sharing::State::online) throw std::runtime_error(sharing.reason());
}

bool note_share(const Home& home, std::string_view world, const std::string& url, Reporter& reporter) {
    return write_file(share_file_of(home.file_of(world)), as_bytes(fmt::format("{}{}\n", note_heading, url)),
                      reporter);
}

std::optional<ydoc::Document> copy_of(const Home& home, std::string_view world, Reporter& reporter) {
    return home.check_exists(world, reporter) ? read_world(home.file_of(world), reporter) : std::nullopt;
}

/// Also brings the versions in `info` up to those that it sends.
bool upload_needs(const Home& home, WorldInfo& info, const RemoteHost& host, Output& output) {
    if (!info.datapack.empty()) {
        const auto package = home.bundle_datapack(info.datapack, output);
        if (!package) return false;
        host.upload(info.id, "datapack", version_of(*package), *package);
    }
    for (const ModUse& mod : installed_mods(home, info)) {
        const auto bundle = home.bundle_mod(mod.id, output);
        if (!bundle) return false;
        host.upload(info.id, "mods/" + mod.id, mod.version, *bundle);
        *std::ranges::find(info.mods, mod.id, &ModUse::id) = mod;
    }
    return true;
}

/// A mod for one side only is each user's own choice, and is left.
bool download_needs(Home& home, const WorldInfo& info, const Share& share, Output& output) {
    const RemoteHost host = host_of(share);
    if (!home.lacks({.datapack = info.datapack}).empty()) {
        if (!home.install_datapack(info.datapack, as_bytes(host.download(id_in(share), "datapack")), output))
            return false;
        output.print("Downloaded the datapack " + info.datapack);
    }
    for (const ModUse& mod : info.mods) {
        if (home.lacks({.mods = {mod}}).empty()) continue;
        if (!home.install_mod(mod.id, as_bytes(host.download(id_in(share), "mods/" + mod.id)), output))
            return false;
        output.print("Downloaded the mod " + mod.id);
    }
    return true;
}

std::string name_of_copy(const Home& home, const std::string& id) {
    Silence unheard;
    for (const std::string& name : home.worlds()) {
        auto world = read_world(home.file_of(name), unheard);
        if (world && read_info(*world).id == id) return name;
    }
    return {};
}

std::string unused_name(const Home& home, const std::string& wanted) {
    Silence unheard;
    const std::size_t taken = home.worlds().size();
    for (const std::string& stem : {wanted, std::string("Shared")}) {
        for (std::size_t number = 1; number <= taken + 1; ++number) {
            std::string name = number == 1 ? stem : fmt::format("{} {}", stem, number);
            if (home.check_new_name(name, unheard)) return name;
        }
    }
    return random_id();
}

bool set_invited(const Share& share, std::string_view account, bool is_invited, Reporter& reporter) {
    return run(share.url, reporter, [&] {
        host_of(share).set_invited(id_in(share), std::string(account), is_invited);
        return true;
    });
}

}  // namespace

std::string Share::address() const {
    const std::size_t end = url.rfind(worlds_path);
    if (end == std::string::npos || url.find('/', end + worlds_path.size()) != std::string::npos) return {};
    return url.starts_with("ws") ? "http" + url.substr(2, end - 2) : url.substr(0, end);
}

std::optional<Share> read_share(const Home& home, std::string_view world) {
    const std::filesystem::path path = share_file_of(home.file_of(world));
    if (std::error_code error; !exists(path, error)) return {};
    Silence unheard;
    const std::vector<Byte> bytes = read_file(path, largest_note, unheard).value_or(std::vector<Byte>());
    const std::string_view note = as_text(bytes).substr(0, as_text(bytes).find_first_of("\r\n"));
    return Share{std::string(note.starts_with(note_heading) ? note.substr(note_heading.size()) : "")};
}

std::string share_world(const Home& home, std::string_view world, const Account& account, Output& output) {
    auto copy = copy_of(home, world, output);
    if (!copy) return {};
    return run(account.address, output, [&]() -> std::string {
        WorldInfo info = read_info(*copy);
        if (const std::string lacking = home.lacks(info); !lacking.empty()) throw std::runtime_error(lacking);
        const RemoteHost host{checked_url(account.address), account.token};
        const Share share{url_of(account, info.id), account.token};
        host.share(info.id, std::string(world));
        exchange(*copy, share);
        info = read_info(*copy);  // So that what is written next comes after the host's own.
        if (!upload_needs(home, info, host, output)) return {};
        write_info(*copy, info);
        exchange(*copy, share);
        return note_share(home, world, share.url, output) ? share.url : "";
    });
}

std::string share_in_room(const Home& home, std::string_view world, const std::string& url, Output& output) {
    auto copy = copy_of(home, world, output);
    if (!copy) return {};
    return run(url, output, [&]() -> std::string {
        checked_url(url);
        exchange(*copy, {url});
        return note_share(home, world, url, output) ? url : "";
    });
}

bool unshare_world(const Home& home, std::string_view world, const Share& share,
                   std::string_view account_name, Reporter& reporter) {
    return run(share.url, reporter, [&] {
        if (!share.token.empty()) {
            const RemoteHost host = host_of(share);
            const auto listed = host.worlds();
            const auto found = std::ranges::find(listed, id_in(share), &host::ListedWorld::id);
            if (found != listed.end() && folded(found->owner) == folded(account_name))
                host.unshare(found->id);
            else if (found != listed.end())
                host.set_invited(found->id, std::string(account_name), false);
        }
        std::filesystem::remove(share_file_of(home.file_of(world)));
        return true;
    });
}

bool invite(const Share& share, std::string_view account_name, Reporter& reporter) {
    return set_invited(share, account_name, true, reporter);
}

bool uninvite(const Share& share, std::string_view account_name, Reporter& reporter) {
    return set_invited(share, account_name, false, reporter);
}

std::optional<std::vector<SharedWorld>> list_shared(const Account& account, Reporter& reporter) {
    return run(account.address, reporter, [&] {
        std::vector<SharedWorld> worlds;
        for (const host::ListedWorld& world :
             RemoteHost{checked_url(account.address), account.token}.worlds())
            worlds.push_back({url_of(account, world.id), world.name, world.owner});
        return std::optional(worlds);
    });
}

std::string join_world(Home& home, const Share& share, bool may_download, Output& output) {
    return run(share.url, output, [&]() -> std::string {
        checked_url(share.url);
        ydoc::Document world;
        exchange(world, share);
        const WorldInfo info = read_info(world);
        if (info.format == 0 || info.id.empty()) throw std::runtime_error("no world has been shared there");
        if (info.format > world_format)
            throw std::runtime_error("update required: this world is of a newer format");
        const bool downloads = may_download && !share.token.empty();
        if (downloads && !download_needs(home, info, share, output)) return {};
        exchange(world, share, &home);

        std::string name = name_of_copy(home, info.id);
        if (name.empty()) {
            name = unused_name(home, info.name);
            if (!WorldFile::create(home.file_of(name), world, output)) return {};
        }
        return note_share(home, name, share.url, output) ? name : "";
    });
}

bool sync_world(const Home& home, std::string_view world, const Share& share, Reporter& reporter) {
    const auto file = WorldFile::open(home.file_of(world), reporter);
    return file && run(share.url.empty() ? world : share.url, reporter, [&] {
               exchange(file->document(), share, &home);
               return file->flush();
           });
}

}  // namespace ws::worlds
