#pragma once
// Takes what the network's thread hands over, and passes it to a thread that may wait.

#include "host/lobby.hpp"
#include "host/web_site.hpp"
#include "host/world_keeper.hpp"

namespace ws::host {

class Reception final : public Service {
public:
    Reception(Grounds& grounds, Lobby& lobby, WorldKeeper& worlds, const HttpServer& server, Shipment hub)
        : grounds_(grounds),
          lobby_(lobby),
          worlds_(worlds),
          server_(server),
          site_(std::move(hub), grounds) {}
    virtual ~Reception() = default;

    void answer(Request request, Reply reply) override;
    void meet(std::shared_ptr<Link> link, Packet first, std::string address) override;
    void meet_builder(Applicant applicant) override;
    void dropped(std::string_view address, std::string_view reason) override;

    /// Answers the requests that wait, and refuses any more.
    void close();

private:
    struct Desk {
        std::unique_ptr<Database> database;
        Worker worker;
    };

    bool may_ask(const std::string& address);
    Response look_up(const Request& request, Database& database);

    Grounds& grounds_;
    Lobby& lobby_;
    WorldKeeper& worlds_;
    const HttpServer& server_;
    WebSite site_;
    Allowance log_lines_{100, std::chrono::milliseconds(100)};
    std::map<std::string, Allowance> askers_;  ///< For the network's thread, like the one before.
    Desk quick_{grounds_.connect(), Worker(4096)};
    Desk slow_{grounds_.connect(), Worker(32)};
};

}  // namespace ws::host
