#pragma once
// One HTTP request on a connection of its own, without TLS.

#include "ports/bare/online/stream.hpp"

namespace ws {

class HttpExchange {
public:
    static constexpr std::size_t longest_answer = 2 << 20;
    static constexpr Microseconds longest_silence = 15'000'000;

    struct Request {
        std::string url;
        std::string headers;  ///< Each ends its line.
        std::string body;     ///< Empty for a GET.
        bool upgrades =
            false;  ///< Whether the connection goes on as something else, with no limit to its silence.
    };

    /// The sockets outlive it.
    HttpExchange(Sockets& sockets, const Request& request);

    /// Sends and receives what it can.
    void pump();

    /// 0 until the answer's head has come.
    int status() const { return status_; }
    bool is_complete() const { return status_ != 0 && (length_ ? incoming.size() >= *length_ : has_ended_); }

    /// Why no more will come, or nothing.
    const std::string& failure() const { return failure_; }

    std::string outgoing;
    std::string incoming;  ///< What has followed the head, once there is a status.

private:
    bool move_bytes();
    void read_head();
    void fail(std::string_view cause);

    Sockets* sockets_;
    std::unique_ptr<Stream> stream_;
    bool upgrades_;
    Microseconds last_heard_ = 0;
    int status_ = 0;
    std::optional<std::size_t> length_;
    bool has_ended_ = false;
    std::string failure_;
};

}  // namespace ws
