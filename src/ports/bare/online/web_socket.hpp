#pragma once

#include "core/base/random.hpp"
#include "online/link.hpp"
#include "ports/bare/online/exchange.hpp"

namespace ws {

/// A client's end, as RFC 6455 has it.
class WebSocket final : public Link {
public:
    /// The sockets outlive it.
    WebSocket(Sockets& sockets, const std::string& url, std::uint32_t seed);

    void send(Bytes packet) override;
    std::vector<Packet> poll() override;
    void close(std::string_view reason) override;
    State state() const override { return state_; }
    std::string close_reason() const override { return reason_; }

private:
    void send_frame(Byte opcode, Bytes body);
    bool take_frame(std::vector<Packet>& packets);
    void end(State state, std::string_view reason);

    Random random_;
    HttpExchange exchange_;
    std::string held_;  ///< Frames may not go before the host has agreed.
    Packet partial_;
    State state_ = State::open;
    std::string reason_;
};

}  // namespace ws
