#include "desktop/pc_online.hpp"

#include <charconv>
#include <random>

#include <fmt/core.h>

#include "host/remote_host.hpp"
#include "host/transport/client.hpp"
#include "online/address.hpp"
#include "system/process.hpp"

namespace ws {
namespace {

/// Nothing is thrown away on the word of a file that has a mistake in it.
std::uintmax_t cache_bytes(const OnlineFile& file) {
    if (file.is_faulty()) return UINTMAX_MAX;
    const std::string megabytes = file.get("cache_megabytes");
    std::uint32_t number = GameCache::usual_megabytes;
    std::from_chars(megabytes.data(), megabytes.data() + megabytes.size(), number);
    return std::uintmax_t{number} << 20;
}

/// This machine's first on a network.
std::string network_address() {
    for (const std::string& address : own_addresses()) {
        if (!host::is_loopback(address)) return address;
    }
    return "127.0.0.1";
}

}  // namespace

PcOnline::PcOnline(const Playback* playback)
    : playback_(playback), cache_(user_folder() / "cache", cache_bytes(file_)) {}

void PcOnline::call(HostCall call, Answered answered) {
    background_.run([asked = std::move(call)] { return host::answer_to(asked); }, std::move(answered));
}

void PcOnline::poll() {
    background_.poll();
    if (fetcher_) fetcher_->poll();
}

std::shared_ptr<Link> PcOnline::dial(const std::string& url) {
    const auto socket = host::parse_url(url);
    return socket ? host::open_link(*socket) : nullptr;
}

std::shared_ptr<Download> PcOnline::download(const std::string& address, const HostedGame& game) {
    return fetcher_.emplace(address, game, cache_, warnings_).download();
}

std::uint32_t PcOnline::random() {
    return std::random_device()();
}

std::string PcOnline::host(std::string& failure) {
    host::HostSetup setup{.hub = built_in_packages().front(), .games = {playback_->loaded()}};
    setup.config.data = user_folder() / "host";
    setup.config.publishing = false;
    setup.config.threads = 1;
    setup.log = [](std::string_view line) { fmt::print(stderr, "{}\n", line); };
    if (file_.is_faulty()) {
        failure = "online.cdml has a mistake in it, so it is not clear who may connect.";
        return {};
    }
    const std::string listen = file_.get("listen");
    if (!host::set_listen(setup.config, listen.empty() ? "0.0.0.0:8064" : listen)) {
        failure = "'listen' in online.cdml should be like 0.0.0.0:8064";
        return {};
    }
    try {
        host_.reset();
        host_ = std::make_unique<host::Host>(setup);
    } catch (const std::runtime_error& error) {
        failure = error.what();
        return {};
    }
    const bool is_everywhere = setup.config.address == "0.0.0.0";
    own_address_ = is_everywhere ? fmt::format("http://127.0.0.1:{}", host_->port()) : host_->url();
    own_public_address_ =
        is_everywhere ? fmt::format("http://{}:{}", network_address(), host_->port()) : own_address_;
    terminal_.print("Hosting at " + own_public_address_);
    return own_address_;
}

std::string PcOnline::public_address(const std::string& address) const {
    return address == own_address_ ? own_public_address_ : address;
}

std::string follow_link(Lobby& lobby, const std::string& link, Reporter& reporter) {
    if (!read_game_link(link)) {
        reporter.error(ProblemId::bad_value, link,
                       {"a game's link is like http://127.0.0.1:8064/play/workshop64.party"});
        return {};
    }
    for (lobby.follow(link); lobby.is_busy(); std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        if (const std::string_view id = lobby.update(); !id.empty()) return std::string(id);
    }
    reporter.error(ProblemId::disconnected, link, {lobby.failure()});
    return {};
}

}  // namespace ws
