#pragma once
// The client's end of a connection: one request, or a WebSocket.

#include "host/transport/client.hpp"
#include "host/transport/wire.hpp"

namespace ws::host {

inline constexpr std::chrono::seconds connecting_time{10};
inline constexpr std::size_t largest_answer = 64 << 20;

/// A thread's connections share it, so that each costs one descriptor.
inline asio::io_context& thread_context() {
    thread_local asio::io_context context(1);
    context.restart();
    return context;
}

inline thread_local bool is_batching = false;

inline asio::ssl::context* trusted_authorities() {
    static asio::ssl::context tls = [] {
        asio::ssl::context made(asio::ssl::context::tls_client);
        SSL_CTX_set_min_proto_version(made.native_handle(), TLS1_2_VERSION);
        made.set_default_verify_paths();
        made.set_verify_mode(asio::ssl::verify_peer);
        return made;
    }();
    return &tls;
}

class Call final : public Channel {
public:
    explicit Call(Url url)
        : Channel(Socket(thread_context()), url.is_secure ? trusted_authorities() : nullptr),
          url_(std::move(url)) {
        if (url_.target.empty()) url_.target = "/";
    }

    Response exchange(Request request) {
        request_ = {http::string_to_verb(request.method), url_.target, 11, std::move(request.body)};
        request_.set(http::field::host, url_.authority());
        if (!request.token.empty()) request_.set(http::field::authorization, "Bearer " + request.token);
        request_.keep_alive(false);
        request_.prepare_payload();
        parser_.body_limit(largest_answer);
        buffer.reserve(65536);  // Beast reads as much at a time as there is room for.
        dial(then([this] {
            limit_time(transfer_time);
            http::async_write(wire(), request_, then([this] {
                                  http::async_read(wire(), buffer, parser_,
                                                   then([this] { cut(State::closed, {}); }));
                              }));
        }));
        while (state() == State::open) thread_context().run_one();
        if (state() == State::broken) throw std::runtime_error(url_.text() + ": " + close_reason());

        auto& message = parser_.get();
        Response response{static_cast<int>(message.result_int()), std::move(message.body()),
                          std::string(message[http::field::content_type])};
        for (const auto& field : message) {
            std::string name(field.name_string());
            for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
            response.headers[name] = std::string(field.value());
        }
        return response;
    }

    void open(const LinkOptions& options) {
        stream.set_option(
            websocket::stream_base::decorator([token = options.token](websocket::request_type& request) {
                if (!token.empty()) request.set(http::field::authorization, "Bearer " + token);
            }));
        dial(then([this, options] {
            stream.async_handshake(url_.authority(), url_.target, then([this, options] {
                                       if (state() == State::open) lift_time_limit();
                                       start_writing(options.largest_packet,
                                                     std::chrono::seconds(options.silence));
                                       read_next();
                                   }));
        }));
    }

    void send(Bytes packet) override {
        Channel::send(packet);
        if (!is_batching) thread_context().poll();  // Or it would wait for the next tick.
    }

    std::vector<Packet> poll() override {
        if (!is_batching) thread_context().poll();
        return Channel::poll();
    }

    void close(std::string_view reason) override {
        Channel::close(reason);
        while (wire().socket.is_open() && thread_context().run_one() != 0) continue;
    }

    /// Its owner has let go of it.
    void abandon() { cut(State::broken, {}); }

private:
    using Resolver = asio::ip::basic_resolver<asio::ip::tcp, Executor>;

    void dial(Done done) {
        if (wire().tls) {
            SSL* const tls = wire().tls->native_handle();
            if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), url_.host.c_str()) != 1) {
                SSL_set1_host(tls, url_.host.c_str());
                SSL_set_tlsext_host_name(tls, url_.host.c_str());
            }
        }
        limit_time(connecting_time);
        Error is_a_name;
        const asio::ip::address address = asio::ip::make_address(url_.host, is_a_name);
        if (is_a_name) return look_up(std::move(done));
        untried_.emplace_back(address, static_cast<std::uint16_t>(std::stoi(url_.port)));
        try_next_address(std::move(done));
    }

    /// Asio does it on a thread of its own.
    void look_up(Done done) {
        resolver_.async_resolve(
            url_.host, url_.port,
            [this, done = std::move(done)](Error error, const Resolver::results_type& all) mutable {
                for (const auto& found : all) untried_.push_back(found.endpoint());
                if (untried_.empty() || state() != State::open)
                    return done(error ? error : asio::error::host_not_found);
                try_next_address(std::move(done));
            });
    }

    void try_next_address(Done done) {
        wire().cut();
        wire().socket.async_connect(
            untried_.front(), Done([this, done = std::move(done)](Error error) mutable {
                untried_.pop_front();
                if (!error) return wire().secure(asio::ssl::stream_base::client, std::move(done));
                if (untried_.empty() || state() != State::open) return done(error);
                try_next_address(std::move(done));
            }));
    }

    Url url_;
    Resolver resolver_{stream.get_executor()};
    std::deque<asio::ip::tcp::endpoint> untried_;
    http::request<http::string_body> request_;
    http::response_parser<http::string_body> parser_;
};

}  // namespace ws::host
