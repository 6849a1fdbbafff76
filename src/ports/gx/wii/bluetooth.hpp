#pragma once
// As much of Bluetooth as one Wii Remote needs. A remote that is paired with this Wii calls when a button is
// pressed, and opens two channels: one for control, which goes unused, and one for reports.

#include "core/base/byte_stream.hpp"
#include "ports/gx/wii/ios.hpp"

namespace ws::gx {

class Bluetooth {
public:
    Bluetooth();
    Bluetooth(const Bluetooth&) = delete;
    Bluetooth& operator=(const Bluetooth&) = delete;

    /// Call it more often than a remote reports. Gives a report if one has come, which lasts until the next
    /// call.
    Bytes poll();

    bool is_connected() const { return link_ && configurations_ == 4; }
    void send_report(Bytes report);

    /// Hangs up, so that the remote can call the next program.
    void stop();

private:
    /// A read of one of the adapter's endpoints, which is always under way.
    struct Listener {
        ios::Request request;
        ios::Shared<Byte, 1> endpoint{};
        ios::Shared<std::uint16_t, 1> length{};
        ios::Shared<Byte, 384> packet{};
    };

    void listen(Listener& listener, std::uint32_t kind, Byte endpoint) const;
    void command(int opcode, Bytes parameters = {}) const;
    void send(int channel, Bytes head, Bytes rest = {}) const;
    void signal(Byte code, Byte number, std::initializer_list<int> fields) const;
    void hear_event(ByteReader event);
    void hear_signal(ByteReader heard);
    Bytes hear_data(ByteReader data);

    ios::Handle adapter_;
    Listener events_;
    Listener data_;
    std::optional<int> link_;
    std::array<int, 2> its_channels_{};
    int configurations_ = 0;  ///< Each channel is configured in both directions.
    std::array<Byte, 32> report_{};
};

}  // namespace ws::gx
