#pragma once

#include "delivery/opened.hpp"
#include "desktop/game_cache.hpp"
#include "host/transport/background.hpp"
#include "online/port.hpp"

namespace ws {

/// Feeds one download from a host. What the cache's version of the game has too is not fetched again, and a
/// download that is complete takes that version's place.
class Fetcher final : Courier {
public:
    /// The cache and the reporter outlive it.
    Fetcher(std::string address, const HostedGame& game, const GameCache& cache, Reporter& reporter);

    /// It lives no longer than this.
    const std::shared_ptr<Download>& download() const { return download_; }

    void poll();

private:
    struct Fetched {
        std::vector<Byte> file;
        std::string failure;
    };

    static Fetched fetch(const std::string& url);
    void ask(std::string_view game, std::string_view name) override;
    std::vector<Byte> fetch_now(std::string_view name) override;
    std::optional<std::vector<Byte>> cached_blob(std::string_view name) const;
    void deliver(const std::string& name, const Fetched& fetched);

    std::string address_;
    std::string id_;
    const GameCache* cache_;
    Reporter* reporter_;
    std::shared_ptr<Download> cached_bytes_;
    std::unique_ptr<Opened> cached_;
    std::shared_ptr<Download> download_;
    bool is_kept_ = false;
    Background background_;
    std::vector<std::pair<std::string, Fetched>> at_hand_;
};

}  // namespace ws
