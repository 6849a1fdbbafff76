#pragma once
// The server's end of a connection, from its first request to its last packet.

#include <atomic>
#include <thread>

#include "host/transport/server.hpp"
#include "host/transport/wire.hpp"

namespace ws::host {

inline constexpr std::size_t largest_header = 8192;
inline constexpr std::size_t largest_form = 4096;
inline constexpr int most_uploads = 4;
inline constexpr int packet_burst = 600;
inline constexpr auto packet_interval = std::chrono::microseconds(1'000'000 / 120);
inline constexpr int builder_burst = 20'000;
inline constexpr std::chrono::milliseconds builder_interval{1};

inline std::optional<asio::ssl::context> tls_for(const ServerOptions& options) {
    if (options.certificate.empty() && options.key.empty()) return {};
    asio::ssl::context tls(asio::ssl::context::tls_server);
    SSL_CTX* const native = tls.native_handle();
    SSL_CTX_set_min_proto_version(native, TLS1_2_VERSION);
    if (SSL_CTX_use_certificate_chain_file(native, options.certificate.c_str()) != 1)
        throw std::runtime_error("cannot read a PEM certificate from '" + options.certificate + "'");
    if (SSL_CTX_use_PrivateKey_file(native, options.key.c_str(), SSL_FILETYPE_PEM) != 1 ||
        SSL_CTX_check_private_key(native) != 1)
        throw std::runtime_error("cannot read the certificate's PEM key from '" + options.key + "'");
    return tls;
}

struct HttpServer::Listener {
    explicit Listener(const ServerOptions& given) : options(given), tls(tls_for(given)) {}

    void accept();

    ServerOptions options;
    std::optional<asio::ssl::context> tls;
    Service* service = nullptr;

    // A connection counts itself out on whichever thread lets go of it last.
    std::atomic<int> connections = 0;
    std::atomic<int> uploads = 0;
    std::mutex mutex;
    std::map<std::string, int> connections_by_address;

    asio::io_context context{1};
    asio::basic_socket_acceptor<asio::ip::tcp, Executor> acceptor{context};
    Socket incoming{context};
    asio::ip::tcp::endpoint peer;
    Timer pause{context};
    std::thread thread;
};

class HttpServer::Connection final : public Channel {
public:
    explicit Connection(Listener& listener)
        : Channel(std::move(listener.incoming), listener.tls ? &*listener.tls : nullptr),
          listener_(listener),
          peer_(listener.peer.address().to_string()),
          address_(peer_) {
        const ServerOptions& options = listener.options;
        const bool is_shared = options.behind_proxy || listener.peer.address().is_loopback();
        const std::scoped_lock lock(listener.mutex);
        const int from_there = ++listener.connections_by_address[peer_];
        is_one_too_many_ = ++listener.connections > options.connections ||
                           (!is_shared && from_there > options.connections_per_address);
    }

    ~Connection() override {
        const std::scoped_lock lock(listener_.mutex);
        if (--listener_.connections_by_address[peer_] == 0) listener_.connections_by_address.erase(peer_);
        --listener_.connections;
        end_upload();
    }

    void start() {
        if (is_one_too_many_) {
            // A TLS handshake is work that a full host does not do.
            if (listener_.tls) return listener_.service->dropped(address_, "too many connections");
            return refuse(503, "too many connections");
        }
        limit_time(patience());
        wire().secure(asio::ssl::stream_base::server, then([this] { read_request(); }));
    }

private:
    enum class Stage : Byte { request, answer, first_packet, packets };

    std::chrono::seconds patience() const { return std::chrono::seconds(listener_.options.patience); }

    void read_request() {
        stage_ = Stage::request;
        parser_.emplace();
        parser_->header_limit(largest_header);
        parser_->body_limit(listener_.options.largest_upload);
        limit_time(patience());
        http::async_read_header(wire(), buffer, *parser_, then([this] { read_small_body(); }));
    }

    void read_small_body() {
        const auto& header = parser_->get();
        if (const auto real = header["X-Real-IP"]; listener_.options.behind_proxy && !real.empty()) {
            Error error;
            const asio::ip::address told = asio::ip::make_address(std::string(real), error);
            address_ = error ? peer_ : told.to_string();
        }
        if (parser_->chunked()) return refuse(411, "a body needs a Content-Length");
        const std::uint64_t size = parser_->content_length().value_or(0);
        if (size > listener_.options.largest_upload) return fail(http::error::body_limit);
        if (websocket::is_upgrade(header)) {
            const std::string target(header.target());
            if (target == socket_path) return upgrade([this] { await_hello(); });
            if (target.starts_with(worlds_path)) return upgrade([this] { introduce_builder(); });
        }
        size > largest_form ? ask() : read_body();
    }

    void read_body() {
        stage_ = Stage::request;
        http::async_read(wire(), buffer, *parser_, then([this] { ask(); }));
    }

    Request take_request() {
        auto& message = parser_->get();
        constexpr std::string_view scheme = "Bearer ";
        const std::string authorization(message[http::field::authorization]);
        const bool is_secure =
            listener_.tls || (listener_.options.behind_proxy && message["X-Forwarded-Proto"] == "https");
        return {.method = std::string(message.method_string()),
                .target = std::string(message.target()),
                .token = authorization.starts_with(scheme) ? authorization.substr(scheme.size()) : "",
                .body = std::move(message.body()),
                .address = address_,
                .origin = (is_secure ? "https://" : "http://") + std::string(message[http::field::host]),
                .body_is_unread = !parser_->is_done()};
    }

    void ask() {
        stage_ = Stage::answer;
        limit_time(transfer_time);
        listener_.service->answer(take_request(), [this, self = shared_from_this()](Response response) {
            asio::post(stream.get_executor(), then([this, response = std::move(response)]() mutable {
                           if (response.status == Response::go_on) return read_upload();
                           respond(std::move(response), parser_->is_done() && parser_->keep_alive());
                       }));
        });
    }

    void read_upload() {
        if (listener_.uploads == most_uploads) return refuse(503, "too many uploads at once; try again");
        ++listener_.uploads;
        is_uploading_ = true;
        buffer.reserve(65536);  // Beast reads as much at a time as there is room for.
        read_body();
    }

    void end_upload() {
        if (std::exchange(is_uploading_, false)) --listener_.uploads;
    }

    void respond(Response response, bool keep_alive) {
        stage_ = Stage::answer;
        end_upload();
        response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
        response_.set(http::field::content_type, response.type);
        response_.set(http::field::access_control_allow_origin, "*");  // There are no cookies to abuse.
        response_.set("X-Content-Type-Options", "nosniff");
        for (const auto& [name, value] : response.headers) response_.set(name, value);
        response_.keep_alive(keep_alive);
        response_.prepare_payload();
        if (parser_ && parser_->get().method() == http::verb::head) response_.body().clear();
        http::async_write(wire(), response_, then([this, keep_alive] {
                              response_ = {};
                              if (keep_alive) return read_request();
                              limit_time(closing_time);
                              wire().linger(then([] {}));
                          }));
    }

    void refuse(int status, const std::string& reason) {
        listener_.service->dropped(address_, reason);
        limit_time(closing_time);
        respond({status, reason + "\n"}, false);
    }

    void upgrade(std::function<void()> next) {
        stage_ = Stage::answer;
        stream.control_callback([this](auto /*kind*/, auto /*payload*/) { count_packet(); });
        stream.async_accept(parser_->get(), then([this, next = std::move(next)] {
                                buffer.clear();
                                next();
                                parser_.reset();
                            }));
    }

    void await_hello() {
        stage_ = Stage::first_packet;
        start_writing(listener_.options.largest_packet);
        read_next();
    }

    void introduce_builder() {
        stage_ = Stage::packets;
        packets_ = {builder_burst, builder_interval};
        start_writing(listener_.options.largest_world_packet);
        const auto start_reading = [this, self = shared_from_this()] {
            asio::post(stream.get_executor(), then([this] {
                           if (state() != State::open) return;
                           lift_time_limit();
                           read_next();
                       }));
        };
        listener_.service->meet_builder({take_request(), shared_from_this(), start_reading});
    }

    void drop(std::string_view reason) {
        if (state() == State::open) listener_.service->dropped(address_, reason);
        close(reason);
    }

    void count_packet() {
        if (!packets_.spend()) drop("too many packets");
    }

    void receive(Packet packet) override {
        count_packet();
        if (state() != State::open) return;
        if (std::exchange(stage_, Stage::packets) == Stage::packets)
            return Channel::receive(std::move(packet));
        lift_time_limit();
        listener_.service->meet(shared_from_this(), std::move(packet), address_);
    }

    void expire() override {
        if (stage_ == Stage::first_packet && state() == State::open) return drop("no hello came in time");
        if (stage_ != Stage::request || !parser_ || !parser_->got_some()) return Channel::expire();
        is_late_ = true;
        wire().socket.cancel();
        limit_time(closing_time);
        stage_ = Stage::answer;
    }

    void fail(Error error) override {
        if (std::exchange(is_late_, false)) return refuse(408, "the request came too slowly");
        const bool is_malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                                  error != http::error::end_of_stream &&
                                  error != http::error::partial_message;
        if (stage_ == Stage::request && is_malformed) {
            if (error == http::error::body_limit) return refuse(413, "the body is too large");
            if (error == http::error::header_limit) return refuse(431, "the header is too large");
            return refuse(400, "the request is malformed: " + error.message());
        }
        if (error == websocket::condition::protocol_violation || error == websocket::error::message_too_big)
            drop(error.message());
        Channel::fail(error);
    }

    Listener& listener_;
    std::string peer_;
    std::string address_;
    Stage stage_ = Stage::answer;
    bool is_one_too_many_ = false;
    bool is_uploading_ = false;
    bool is_late_ = false;
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> response_;
    Allowance packets_{packet_burst, packet_interval};
};

}  // namespace ws::host
