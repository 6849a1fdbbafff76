// Both ends are compiled here, together, since they instantiate the same slow templates.

#include "host/transport/call.hpp"
#include "host/transport/client.hpp"
#include "host/transport/connection.hpp"

namespace ws::host {

using namespace std::chrono_literals;

void HttpServer::Listener::accept() {
    acceptor.async_accept(incoming, peer, Done([this](Error error) {
                              if (!acceptor.is_open()) return;
                              if (!error) std::make_shared<Connection>(*this)->start();
                              // Without a free descriptor, it would fail again at once.
                              pause.expires_after(error ? 100ms : 0ms);
                              pause.async_wait(Done([this](Error /*error*/) { accept(); }));
                          }));
}

HttpServer::HttpServer(const ServerOptions& options) : listener_(std::make_unique<Listener>(options)) {
    try {
        const asio::ip::tcp::endpoint local(asio::ip::make_address(options.address),
                                            static_cast<std::uint16_t>(options.port));
        listener_->acceptor = {listener_->context, local};
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error("cannot listen on " + options.address + ":" + std::to_string(options.port) +
                                 ": " + error.code().message());
    }
}

HttpServer::~HttpServer() {  // NOLINT(bugprone-exception-escape): running handlers throws only without
                             // memory.
    stop();
}

int HttpServer::port() const {
    return listener_->acceptor.local_endpoint().port();
}

int HttpServer::connections() const {
    return listener_->connections;
}

void HttpServer::start(Service& service) {
    listener_->service = &service;
    listener_->accept();
    listener_->thread = std::thread([this] { listener_->context.run(); });
}

void HttpServer::stop() {
    if (!listener_->thread.joinable()) return;
    listener_->context.stop();
    listener_->thread.join();
    Error ignored;
    listener_->acceptor.close(ignored);  // NOLINT(bugprone-unused-return-value)
    listener_->context.restart();
    listener_->context.run_for(500ms);
}

Response fetch(const Url& url, Request request) {
    return std::make_shared<Call>(url)->exchange(std::move(request));
}

LinkBatch::LinkBatch() {
    thread_context().poll();
    is_batching = true;
}

LinkBatch::~LinkBatch() {  // NOLINT(bugprone-exception-escape): as above.
    is_batching = false;
    thread_context().poll();
}

std::shared_ptr<Link> open_link(const Url& url, const LinkOptions& options) {
    const auto call = std::make_shared<Call>(url);
    call->open(options);
    return {call.get(), [call](Link* /*link*/) { call->abandon(); }};
}

}  // namespace ws::host
