#pragma once
// What the server and the client share of Boost.Beast. Only beast.cpp reaches this: it is slow to compile.

#include <deque>
#include <mutex>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "host/transport/allowance.hpp"
#include "host/transport/http.hpp"

namespace ws::host {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using Error = boost::system::error_code;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;

/// Any handler of an operation. With one type for all, each operation is compiled once.
class Done {
public:
    template <typename Handler>
    explicit Done(Handler handler) : held_(new Held<Handler>(std::move(handler))) {}

    void operator()(Error error = {}, std::size_t bytes = 0) const { held_->call(error, bytes); }

private:
    struct Any {
        virtual ~Any() = default;
        virtual void call(Error error, std::size_t bytes) = 0;
    };

    template <typename Handler>
    struct Held final : Any {
        explicit Held(Handler&& given) : handler(std::move(given)) {}
        void call(Error error, std::size_t bytes) override {
            if constexpr (std::is_invocable_v<Handler&, Error, std::size_t>) {
                handler(error, bytes);
            } else {
                handler(error);
            }
        }
        Handler handler;
    };

    std::unique_ptr<Any> held_;
};

/// A TCP stream with or without TLS, so that what is above it is compiled once for both.
class Wire {
public:
    using executor_type = Executor;

    Wire(Socket connected, asio::ssl::context* context) : socket(std::move(connected)) {
        if (context != nullptr) tls.emplace(socket, *context);
    }
    Wire(Wire&&) = delete;

    Executor get_executor() { return socket.get_executor(); }

    void secure(asio::ssl::stream_base::handshake_type side, Done done) {
        Error ignored;
        socket.set_option(asio::ip::tcp::no_delay(true), ignored);  // NOLINT(bugprone-unused-return-value)
        if (!tls) return done();
        tls->async_handshake(side, std::move(done));
    }

    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        const asio::mutable_buffer first = boost::beast::buffers_front(buffers);
        Done done(std::forward<Handler>(handler));
        tls ? tls->async_read_some(first, std::move(done)) : socket.async_read_some(first, std::move(done));
    }

    /// It joins the pieces, so that a frame and its header are one TLS record.
    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        constexpr std::size_t largest_record = 16384;
        joined_.resize(std::min(asio::buffer_size(buffers), largest_record));
        asio::buffer_copy(asio::buffer(joined_), buffers);
        const asio::const_buffer piece(joined_.data(), joined_.size());
        Done done(std::forward<Handler>(handler));
        tls ? tls->async_write_some(piece, std::move(done)) : socket.async_write_some(piece, std::move(done));
    }

    /// Stops sending, and reads until the other end closes. To close with bytes unread would reset the
    /// connection, and lose the last that was sent.
    void linger(Done done) {
        Error ignored;
        socket.shutdown(Socket::shutdown_send, ignored);  // NOLINT(bugprone-unused-return-value)
        unwanted_.resize(4096);
        socket.async_read_some(asio::mutable_buffer(unwanted_.data(), unwanted_.size()),
                               Done([this, done = std::move(done)](Error error) mutable {
                                   error ? done() : linger(std::move(done));
                               }));
    }

    void cut() {
        Error ignored;
        socket.close(ignored);  // NOLINT(bugprone-unused-return-value)
    }

    // Beast looks these two up by name.
    friend void beast_close_socket(Wire& wire) { wire.cut(); }

    template <typename Handler>
    friend void async_teardown(boost::beast::role_type /*role*/, Wire& wire, Handler&& handler) {
        wire.linger(Done(std::forward<Handler>(handler)));
    }

    Socket socket;
    std::optional<asio::ssl::stream<Socket&>> tls;

private:
    std::vector<Byte> joined_;
    std::vector<Byte> unwanted_;
};

/// Either end of a connection. Any thread may use it as a `Link`; the rest is for the thread of its executor.
class Channel : public Link, public std::enable_shared_from_this<Channel> {
public:
    void send(Bytes packet) override {
        const std::scoped_lock lock(mutex_);
        if (state_ != State::open) return;
        queued_bytes_ += packet.size();
        if (queued_bytes_ > most_held_bytes_) {
            outbox_.clear();
            return end(State::broken, "the connection is too slow to keep up");
        }
        outbox_.emplace_back(packet.begin(), packet.end());
        wake_writer();
    }

    std::vector<Packet> poll() override {
        const std::scoped_lock lock(mutex_);
        unread_bytes_ = 0;
        return std::exchange(inbox_, {});
    }

    void close(std::string_view reason) override {
        const std::scoped_lock lock(mutex_);
        end(State::closed, reason);
    }

    State state() const final {
        const std::scoped_lock lock(mutex_);
        return state_;
    }

    std::string close_reason() const final {
        const std::scoped_lock lock(mutex_);
        return reason_;
    }

protected:
    static constexpr std::size_t usual_held_bytes = 1 << 20;
    static constexpr std::chrono::seconds transfer_time{120};
    static constexpr std::chrono::seconds closing_time{2};
    static constexpr std::chrono::seconds longest_silence{20};

    Channel(Socket socket, asio::ssl::context* tls)
        : stream(std::move(socket), tls), deadline_(stream.get_executor()) {}

    Wire& wire() { return stream.next_layer(); }

    /// A handler that keeps this alive, and goes on to `next` unless the operation failed.
    template <typename Next>
    Done then(Next next) {
        return Done([self = shared_from_this(), next = std::move(next)](Error error) mutable {
            error ? self->fail(error) : next();
        });
    }

    virtual void fail(Error error) {
        const bool is_closed = error == websocket::error::closed;
        std::string reason = error == asio::error::eof ? "the connection was lost" : error.message();
        if (is_closed) {
            const websocket::close_reason& given = stream.reason();
            reason.assign(given.reason.data(), given.reason.size());
            if (given.code == websocket::close_code::too_big) reason = "a packet was too large";
        }
        cut(is_closed ? State::closed : State::broken, reason);
    }

    void cut(State state, std::string_view reason) {
        const std::scoped_lock lock(mutex_);
        is_writing_ = true;
        end(state, reason);
        wire().cut();
        deadline_.cancel();
    }

    /// Calls `expire` unless another limit replaces this one in time.
    void limit_time(Clock::duration time) {
        deadline_.expires_after(time);
        deadline_.async_wait(Done([weak = weak_from_this()](Error error) {
            const auto self = weak.lock();
            if (!error && self && self->deadline_.expiry() <= Clock::now()) self->expire();
        }));
    }

    void lift_time_limit() { deadline_.expires_at(Clock::time_point::max()); }

    virtual void expire() { cut(State::broken, "there was no answer in time"); }

    /// Once the WebSocket's handshake is over.
    void start_writing(std::size_t largest, std::chrono::seconds silence = longest_silence) {
        stream.set_option(websocket::stream_base::timeout{closing_time, silence, true});
        stream.read_message_max(largest);
        stream.binary(true);
        // In pieces, a packet that takes long lets pings through.
        const bool is_bulky = largest > most_held_bytes_;
        stream.auto_fragment(is_bulky);
        if (is_bulky) {
            const std::scoped_lock lock(mutex_);
            most_held_bytes_ = 2 * largest;
        }
        write_next();
    }

    void read_next() {
        stream.async_read(buffer, then([this] {
                              const auto* first = static_cast<const Byte*>(buffer.data().data());
                              receive({first, first + buffer.size()});
                              buffer.clear();
                              if (buffer.capacity() > usual_held_bytes) buffer.shrink_to_fit();
                              read_next();
                          }));
    }

    virtual void receive(Packet packet) {
        const std::scoped_lock lock(mutex_);
        unread_bytes_ += sizeof(Packet) + packet.size();
        if (unread_bytes_ > most_held_bytes_) end(State::broken, "too many packets went unread");
        if (state_ == State::open) inbox_.push_back(std::move(packet));
    }

    websocket::stream<Wire, false> stream;
    boost::beast::flat_buffer buffer;

private:
    // The next two are called with the mutex held.

    void end(State state, std::string_view reason) {
        if (state_ != State::open) return;
        state_ = state;
        reason_ = reason;
        asio::post(stream.get_executor(), then([this] { limit_time(closing_time); }));
        wake_writer();
    }

    void wake_writer() {
        if (!std::exchange(is_writing_, true))
            asio::post(stream.get_executor(), then([this] { write_next(); }));
    }

    void write_next() {
        const std::scoped_lock lock(mutex_);
        if (!outbox_.empty()) {
            sending_ = std::move(outbox_.front());
            outbox_.pop_front();
            queued_bytes_ -= sending_.size();
            stream.async_write(asio::const_buffer(sending_.data(), sending_.size()),
                               Done([self = shared_from_this()](Error error) {
                                   if (!error) self->write_next();  // The reader meets the same error.
                               }));
        } else if (state_ != State::open) {
            const std::string reason = reason_.substr(0, websocket::reason_string::static_capacity);
            stream.async_close({websocket::close_code::normal, reason}, then([] {}));
        } else {
            is_writing_ = false;
        }
    }

    Timer deadline_;
    Packet sending_;

    mutable std::mutex mutex_;  ///< Guards all that follows.
    State state_ = State::open;
    std::string reason_;
    std::size_t most_held_bytes_ = usual_held_bytes;  ///< Each way.
    std::vector<Packet> inbox_;
    std::size_t unread_bytes_ = 0;
    std::deque<Packet> outbox_;
    std::size_t queued_bytes_ = 0;
    bool is_writing_ = true;  ///< Or not able to: before the handshake, and after the end.
};

}  // namespace ws::host
