#pragma once
// One port for HTTP and WebSocket, served by one thread that never waits for anything else.

#include <functional>
#include <memory>

#include "host/transport/http.hpp"

namespace ws::host {

/// A WebSocket that is not read until its service knows who it is from, since its packets may be large.
struct Applicant {
    Request request;
    std::shared_ptr<Link> link;
    std::function<void()> start_reading;  ///< Any thread may call it, once.
};

/// What a server asks on its own thread, so nothing here may take long.
class Service {
public:
    /// Is called once, on any thread.
    using Reply = std::function<void(Response)>;

    virtual void answer(Request request, Reply reply) = 0;

    /// A WebSocket at `HttpServer::socket_path` has sent its first packet. Any thread may use the link.
    virtual void meet(std::shared_ptr<Link> link, Packet first, std::string address) = 0;

    /// A WebSocket under `HttpServer::worlds_path` has opened.
    virtual void meet_builder(Applicant applicant) = 0;

    /// The server has turned a client away.
    virtual void dropped(std::string_view address, std::string_view reason) = 0;

protected:
    ~Service() = default;
};

struct ServerOptions {
    std::string address = "127.0.0.1";
    int port = 8064;
    std::string certificate;  ///< With `key`, PEM files that turn TLS on.
    std::string key;
    bool behind_proxy = false;  ///< Whether X-Real-IP says who a client is.
    int connections = 4096;
    int connections_per_address = 64;  ///< Not of loopback, nor behind a proxy.
    int patience = 10;                 ///< Seconds for a request, and for a WebSocket's first packet.
    std::size_t largest_packet = 0;
    std::size_t largest_world_packet = 0;
    std::size_t largest_upload = 0;
};

class HttpServer {
public:
    static constexpr std::string_view socket_path = "/session";
    static constexpr std::string_view worlds_path = "/worlds/";

    /// Takes the port, or throws `std::runtime_error`.
    explicit HttpServer(const ServerOptions& options);

    /// It outlives every link and reply that it has given out.
    ~HttpServer();

    int port() const;
    int connections() const;

    void start(Service& service);

    /// Gives open connections a moment to finish. The service is not called afterwards.
    void stop();

private:
    struct Listener;
    class Connection;

    std::unique_ptr<Listener> listener_;
};

}  // namespace ws::host
