#include "ports/gx/wii/bluetooth.hpp"

namespace ws::gx {
namespace {

enum Transfer : std::uint32_t { control_transfer, bulk_transfer, interrupt_transfer };
enum Endpoint : Byte { data_out = 0x02, events_in = 0x81, data_in = 0x82 };

enum Opcode : std::uint16_t {
    accept_call = 0x0409,
    refuse_call = 0x040a,
    have_no_key = 0x040c,
    reset_adapter = 0x0c03,
    set_scanning = 0x0c1a,
};
enum EventCode : Byte {
    connected = 0x03,
    called = 0x04,
    disconnected = 0x05,
    command_done = 0x0e,
    key_wanted = 0x17
};
enum SignalCode : Byte { opening = 2, opened, configuring, configured, closing, closed };

constexpr int signal_channel = 1;
constexpr int control_service = 0x11;
constexpr int report_service = 0x13;
constexpr int own_channels = 0x40;  ///< Ours for a service is this much more than its number.
constexpr Byte report_in = 0xa1;
constexpr Byte report_out = 0xa2;
constexpr std::size_t address_bytes = 6;

using Packet = ios::Shared<Byte, 64>;

Bytes first_of(const ios::Shared<Byte, 384>& packet, int count) {
    return Bytes(packet).first(std::clamp<std::size_t>(std::max(count, 0), 0, packet.size()));
}

}  // namespace

Bluetooth::Bluetooth() : adapter_(ios::open("/dev/usb/oh1/57e/305")) {
    if (adapter_ < 0) return;
    listen(events_, interrupt_transfer, events_in);
    listen(data_, bulk_transfer, data_in);
    command(reset_adapter);
}

void Bluetooth::listen(Listener& listener, std::uint32_t kind, Byte endpoint) const {
    listener.endpoint[0] = endpoint;
    listener.length[0] = static_cast<std::uint16_t>(listener.packet.size());
    listener.request.control(adapter_, kind, 2, {listener.endpoint, listener.length, listener.packet});
}

void Bluetooth::command(int opcode, Bytes parameters) const {
    Packet packet{};
    ByteWriter out(packet);
    out.u16(opcode);
    out.short_text(as_text(parameters));
    const ios::Shared<Byte, 1> to_the_class{{0x20}};
    const ios::Shared<Byte, 2> zero{};
    const ios::Shared<Byte, 2> length{{static_cast<Byte>(out.written().size())}};
    ios::control(adapter_, control_transfer, 6,
                 {to_the_class, {zero, 1}, zero, zero, length, {zero, 1}, {packet, out.written().size()}});
}

void Bluetooth::send(int channel, Bytes head, Bytes rest) const {
    constexpr int whole_packet = 0x2000;
    const auto size = static_cast<std::uint32_t>(head.size() + rest.size());
    Packet packet{};
    ByteWriter out(packet);
    out.u16(link_.value_or(0) | whole_packet);
    out.u16(4 + size);
    out.u16(size);
    out.u16(channel);
    out.bytes(head);
    out.bytes(rest);
    const ios::Shared<Byte, 1> endpoint{{data_out}};
    const ios::Shared<std::uint16_t, 1> length{{static_cast<std::uint16_t>(out.written().size())}};
    ios::control(adapter_, bulk_transfer, 2, {endpoint, length, {packet, length[0]}});
}

void Bluetooth::signal(Byte code, Byte number, std::initializer_list<int> fields) const {
    Packet body{};
    ByteWriter out(body);
    out.u8(code);
    out.u8(number);
    out.u16(static_cast<std::uint32_t>(2 * fields.size()));
    for (const int field : fields) out.u16(field);
    send(signal_channel, out.written());
}

void Bluetooth::send_report(Bytes report) {
    send(its_channels_[1], {&report_out, 1}, report);
}

void Bluetooth::hear_event(ByteReader event) {
    constexpr Byte for_calls = 2;
    constexpr Byte as_master = 0;
    constexpr Byte no_room = 0x0d;
    const Byte code = event.u8();
    event.u8();
    if (code == called || code == key_wanted) {
        std::array<Byte, address_bytes + 1> answer{};
        ByteWriter(answer).bytes(event.bytes(address_bytes));
        if (code == key_wanted) return command(have_no_key, Bytes(answer).first(address_bytes));
        answer.back() = link_ ? no_room : as_master;
        return command(link_ ? refuse_call : accept_call, answer);
    }
    const Byte status = event.u8();
    const int subject = event.u16();
    if (code == command_done && subject == reset_adapter) command(set_scanning, {&for_calls, 1});
    if (code == disconnected && link_ == subject) link_.reset();
    if (code == connected && status == 0 && !link_) {
        link_ = subject;
        configurations_ = 0;
    }
}

void Bluetooth::hear_signal(ByteReader heard) {
    constexpr int longest_packet_option = 1 | 2 << 8;
    constexpr int no_such_service = 2;
    const Byte code = heard.u8();
    const Byte number = heard.u8();
    heard.u16();
    const int subject = heard.u16();
    const int channel = heard.u16();
    if (code == opening && subject != control_service && subject != report_service) {
        signal(opened, number, {0, channel, no_such_service, 0});
    } else if (code == opening) {
        its_channels_[subject == report_service ? 1 : 0] = channel;
        signal(opened, number, {own_channels + subject, channel, 0, 0});
        signal(configuring, static_cast<Byte>(subject), {channel, 0, longest_packet_option, 185});
    } else if (code == configuring) {
        signal(configured, number, {its_channels_[subject == own_channels + report_service ? 1 : 0], 0, 0});
    } else if (code == closing) {
        signal(closed, number, {subject, channel});
        configurations_ = 0;
    }
    if (code == configuring || code == configured) configurations_ = std::min(configurations_ + 1, 4);
}

Bytes Bluetooth::hear_data(ByteReader data) {
    constexpr int link_bits = 0xfff;
    if (link_ != (data.u16() & link_bits)) return {};
    data.u32();  // The lengths, which the transfer has told already.
    const int channel = data.u16();
    if (channel == signal_channel) hear_signal(data);
    if (channel != own_channels + report_service || data.u8() != report_in) return {};
    ByteWriter copy(report_);
    copy.bytes(data.rest());
    return copy.written();
}

Bytes Bluetooth::poll() {
    if (adapter_ < 0) return {};
    if (const std::optional<int> count = events_.request.result()) {
        hear_event(ByteReader(first_of(events_.packet, *count)));
        listen(events_, interrupt_transfer, events_in);
    }
    const std::optional<int> count = data_.request.result();
    if (!count) return {};
    const Bytes report = hear_data(ByteReader(first_of(data_.packet, *count)));
    listen(data_, bulk_transfer, data_in);
    return report;
}

void Bluetooth::stop() {
    if (adapter_ < 0) return;
    command(reset_adapter);
    ios::close(std::exchange(adapter_, -1));
}

}  // namespace ws::gx
