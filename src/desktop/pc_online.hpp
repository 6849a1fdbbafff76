#pragma once

#include "desktop/fetcher.hpp"
#include "desktop/online_file.hpp"
#include "desktop/playback.hpp"
#include "host/host.hpp"
#include "online/online_games.hpp"
#include "system/places.hpp"

namespace ws {

/// Online play on a PC. Its own troubles, such as a cache that cannot be written, are only warnings.
class PcOnline final : public OnlinePort {
public:
    /// What `playback` plays can be hosted. It may be null.
    explicit PcOnline(const Playback* playback);

    void call(HostCall call, Answered answered) override;
    void poll() override;
    std::shared_ptr<Link> dial(const std::string& url) override;
    std::shared_ptr<Download> download(const std::string& address, const HostedGame& game) override;
    Storage& saves(std::string_view id) override { return saves_.emplace(user_folder() / "saves", id); }
    std::string recall(const std::string& key) const override { return file_.get(key); }
    void remember(const std::string& key, const std::string& text) override { file_.set(key, text); }
    std::uint32_t random() override;
    bool can_host() const override { return playback_ != nullptr && playback_->can_be_hosted(); }
    std::string host(std::string& failure) override;
    std::string public_address(const std::string& address) const override;

private:
    const Playback* playback_;
    Terminal terminal_;
    AsWarnings warnings_{terminal_};
    OnlineFile file_{user_folder() / "online.cdml", warnings_};
    GameCache cache_;
    Background background_;
    std::optional<Fetcher> fetcher_;
    std::optional<SaveFile> saves_;
    std::unique_ptr<host::Host> host_;
    std::string own_address_;
    std::string own_public_address_;
};

/// Waits for the host's answer. Gives the id of the game to start, or nothing and reports why.
std::string follow_link(Lobby& lobby, const std::string& link, Reporter& reporter);

}  // namespace ws
