#include "ports/bare/online/web_socket.hpp"

#include <bit>
#include <utility>

#include "core/base/byte_stream.hpp"

namespace ws {
namespace {

enum Opcode : Byte { continuation = 0, binary = 2, closing = 8, ping = 9, pong = 10 };
constexpr Byte is_last = 0x80;
constexpr Byte is_masked = 0x80;
constexpr Byte two_byte_length = 126;
constexpr Byte eight_byte_length = 127;
constexpr int switching_protocols = 101;
constexpr std::size_t longest_packet = 1 << 20;

/// The key is 16 bytes in base 64. The link's own welcome shows that the other end has understood.
std::string upgrade_headers(Random& random) {
    std::string key;
    while (key.size() < 21) key += static_cast<char>('a' + random.next() % 26);
    return "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " +
           key + "A==\r\n";
}

std::size_t length_bytes(int short_length) {
    return short_length == eight_byte_length ? 8 : short_length == two_byte_length ? 2 : 0;
}

}  // namespace

WebSocket::WebSocket(Sockets& sockets, const std::string& url, std::uint32_t seed)
    : random_(seed),
      exchange_(sockets, {.url = url, .headers = upgrade_headers(random_), .upgrades = true}) {}

void WebSocket::end(State state, std::string_view reason) {
    if (state_ != State::open) return;
    state_ = state;
    reason_ = reason;
}

void WebSocket::send_frame(Byte opcode, Bytes body) {
    if (state_ != State::open) return;
    const std::uint64_t size = body.size();
    const int short_length = size > 0xffff             ? eight_byte_length
                             : size >= two_byte_length ? two_byte_length
                                                       : static_cast<int>(size);
    held_ += {static_cast<char>(is_last | opcode), static_cast<char>(is_masked | short_length)};
    for (std::size_t left = length_bytes(short_length); left > 0; --left)
        held_ += static_cast<char>(size >> 8 * (left - 1));
    const auto mask = std::bit_cast<std::array<Byte, 4>>(static_cast<std::uint32_t>(random_.next()));
    held_ += as_text(mask);
    for (std::size_t at = 0; at < body.size(); ++at)
        held_ += static_cast<char>(body[at] ^ mask[at % mask.size()]);
    if (exchange_.status() != switching_protocols) return;
    exchange_.outgoing += std::exchange(held_, {});
    exchange_.pump();
}

void WebSocket::send(Bytes packet) {
    send_frame(binary, packet);
}

void WebSocket::close(std::string_view reason) {
    constexpr std::string_view normally = "\x03\xe8";
    send_frame(closing, as_bytes(std::string(normally) + std::string(reason.substr(0, 123))));
    end(State::closed, reason);
}

/// False if no whole one has come.
bool WebSocket::take_frame(std::vector<Packet>& packets) {
    ByteReader frame(as_bytes(exchange_.incoming));
    const Byte first = frame.u8();
    const Byte second = frame.u8();
    std::uint64_t size = length_bytes(second) == 0 ? second : 0;
    for (const Byte digit : frame.bytes(length_bytes(second))) size = size << 8 | digit;
    if ((second & is_masked) != 0 || size > longest_packet - partial_.size()) {
        end(State::broken, "the host sent a frame that makes no sense");
        return false;
    }
    const Bytes within = frame.bytes(static_cast<std::size_t>(size));
    if (frame.failed()) return false;
    const Packet body(within.begin(), within.end());
    exchange_.incoming.erase(0, exchange_.incoming.size() - frame.rest().size());

    const int opcode = first & 15;
    if (opcode == ping) send_frame(pong, body);
    if (opcode == closing) close(as_text(body).substr(std::min<std::size_t>(2, body.size())));
    if (opcode == binary || opcode == continuation) {
        partial_.insert(partial_.end(), body.begin(), body.end());
        if ((first & is_last) != 0) packets.push_back(std::exchange(partial_, {}));
    }
    return true;
}

std::vector<Packet> WebSocket::poll() {
    std::vector<Packet> packets;
    if (exchange_.status() == switching_protocols) exchange_.outgoing += std::exchange(held_, {});
    exchange_.pump();
    if (exchange_.status() == switching_protocols) {
        while (state_ == State::open && take_frame(packets)) {
        }
    } else if (exchange_.status() != 0) {
        end(State::broken, "the host answers " + std::to_string(exchange_.status()));
    }
    if (!exchange_.failure().empty()) end(State::broken, "No answer from the host: " + exchange_.failure());
    return packets;
}

}  // namespace ws
