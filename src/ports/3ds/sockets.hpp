#pragma once
// TCP, through the system's soc:U.

#include "ports/3ds/kernel.hpp"
#include "ports/bare/online/stream.hpp"

namespace ws::ctr {

class SystemSockets final : public Sockets {
public:
    static constexpr std::size_t room_bytes = 1 << 20;

    /// `room` is pages of the heap, which the service takes for its buffers at the first connection.
    explicit SystemSockets(Block room) : room_(room) {}
    SystemSockets(const SystemSockets&) = delete;
    SystemSockets& operator=(const SystemSockets&) = delete;
    ~SystemSockets();

    std::unique_ptr<Stream> connect(const std::string& host, int port) override;
    Microseconds now() override { return time_now(); }

private:
    bool start();
    Word look_up(const std::string& host);

    Block room_;
    Handle shared_room_ = 0;
    Handle service_ = 0;
    std::string last_host_;
    Word last_address_ = 0;
};

}  // namespace ws::ctr
