#pragma once
// Online play on a console that has TCP, an SD card and a heap.

#include <list>

#include "core/shell/online_pages.hpp"
#include "online/online_games.hpp"
#include "ports/bare/online/download_cache.hpp"
#include "ports/bare/online/exchange.hpp"

namespace ws {

class ConsoleOnline final : public Network, OnlinePort, Courier {
public:
    /// All three outlive it.
    ConsoleOnline(Sockets& sockets, Storage& card, DownloadCache& cache)
        : sockets_(&sockets), card_(&card), cache_(&cache) {}

    /// By the first line of a file on the card, since an address is slow to type with a controller.
    void suggest_host(const Source& file);

    Games& add_games(Games& own, Output& output) override;
    void add_pages(Shell& shell) override { pages_.emplace(shell, *games_); }

private:
    struct Errand {
        HttpExchange::Request request;
        std::function<void(const HttpExchange&)> then;
        std::optional<HttpExchange> exchange;
    };

    void call(HostCall call, Answered answered) override;
    void poll() override;
    std::shared_ptr<Link> dial(const std::string& url) override;
    std::shared_ptr<Download> download(const std::string& address, const HostedGame& game) override;
    Storage& saves(std::string_view /*id*/) override { return *card_; }
    std::string recall(const std::string& key) const override;
    void remember(const std::string& key, const std::string& text) override;
    std::uint32_t random() override { return static_cast<std::uint32_t>(sockets_->now()); }

    void ask(std::string_view game, std::string_view name) override;
    std::vector<Byte> fetch_now(std::string_view name) override;
    std::uint32_t largest_package() const override { return 4 << 20; }

    void put_away_download();

    Sockets* sockets_;
    Storage* card_;
    DownloadCache* cache_;
    Output* output_ = nullptr;
    std::string suggested_host_;
    SaveData remembered_;
    std::list<Errand> calls_;
    std::list<Errand> fetches_;  ///< For `download_`.
    std::string blobs_url_;
    std::shared_ptr<Download> download_;
    bool is_cached_ = false;
    std::optional<OnlineGames> games_;
    std::optional<OnlinePages> pages_;
};

}  // namespace ws
