#pragma once

#include "ports/bare/online/stream.hpp"
#include "ports/gx/wii/ios.hpp"

namespace ws::gx {

/// TCP through IOS, over the connection that is set up in the Wii's own menu. That is started at its first
/// use.
class WiiSockets final : public Sockets {
public:
    using Room = ios::Shared<Byte, 8192>;

    /// IOS's network can reach only the second memory, so `room` is there.
    explicit WiiSockets(Room& room) : room_(&room) {}

    std::unique_ptr<Stream> connect(const std::string& host, int port) override;
    Microseconds now() override { return time_now(); }

private:
    bool start();
    std::uint32_t look_up(const std::string& host);

    Room* room_;
    ios::Handle network_ = -1;
    std::string last_host_;
    std::uint32_t last_address_ = 0;
};

}  // namespace ws::gx
