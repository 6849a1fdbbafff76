#include "ports/gx/wii/sockets.hpp"

namespace ws::gx {
namespace {

enum Code : std::uint32_t {
    closing = 3,
    connecting = 4,
    setting_flags = 5,
    setting_option = 9,
    receiving = 12,
    sending = 13,
    opening = 15,
    looking_up = 17,
    starting = 31,
};

/// Results are these, negated.
enum Error : Byte { try_again = 6, already = 7, in_progress = 26, is_connected = 30, no_network_yet = 40 };

constexpr std::uint32_t internet = 2;
constexpr Microseconds network_patience = 90 * second;

class Socket final : public Stream {
public:
    Socket(ios::Handle network, std::uint32_t number, WiiSockets::Room& room, std::uint32_t address, int port)
        : network_(network), number_(number), room_(&room), address_(address), port_(port) {
        constexpr std::uint32_t set = 4;
        constexpr std::uint32_t never_wait = 4;
        constexpr std::uint32_t tcp = 6;
        constexpr std::uint32_t no_delay = 0x2001;
        ios::control(network_, setting_flags, ios::Words<3>{{number_, set, never_wait}});
        ios::control(network_, setting_option, ios::Words<9>{{number_, tcp, no_delay, 4, 1}});
    }
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket() override { ios::control(network_, closing, ios::Words<1>{{number_}}); }

    std::optional<std::size_t> write(Bytes bytes) override {
        if (!is_up()) return is_broken_ ? std::nullopt : std::optional(0);
        const std::size_t count = std::min(bytes.size(), room_->size());
        std::copy_n(bytes.begin(), count, room_->begin());
        return moved(ios::control(network_, sending, 2, {{*room_, count}, ios::Words<10>{{number_}}}));
    }

    std::optional<std::size_t> read(Block into) override {
        if (!is_up()) return is_broken_ ? std::nullopt : std::optional(0);
        const ios::Buffer buffer{*room_, std::min(into.size(), room_->size())};
        const auto count =
            moved(ios::control(network_, receiving, 1, {ios::Words<2>{{number_}}, buffer, {}}));
        std::copy_n(room_->begin(), count.value_or(0), into.begin());
        return count;
    }

private:
    static std::optional<std::size_t> moved(int result) {
        if (result == -try_again) return 0;
        return result > 0 ? std::optional<std::size_t>(result) : std::nullopt;
    }

    /// Asking to connect again tells how far the first attempt has got.
    bool is_up() {
        if (is_up_ || is_broken_) return is_up_;
        constexpr std::uint32_t address_bytes = 8;
        const ios::Words<9> peer{{number_, 1, address_bytes << 24 | internet << 16 | port_, address_}};
        const int error = -ios::control(network_, connecting, peer);
        is_up_ = error == 0 || error == is_connected;
        is_broken_ = !is_up_ && error != in_progress && error != already && error != no_network_yet;
        return is_up_;
    }

    ios::Handle network_;
    std::uint32_t number_;
    WiiSockets::Room* room_;
    std::uint32_t address_;
    int port_;
    bool is_up_ = false;
    bool is_broken_ = false;
};

int slowly(ios::Handle device, std::uint32_t code, ios::Buffer in = {}, ios::Buffer out = {}) {
    ios::Request request;
    request.control(device, code, in, out);
    return request.await(network_patience);
}

}  // namespace

bool WiiSockets::start() {
    if (network_ >= 0) return true;
    constexpr std::uint32_t claim_network = 6;
    const ios::Handle keeper = ios::open("/dev/net/kd/request");
    constexpr int not_ready = -29;
    ios::Words<8> answer{};
    for (int tries = 0; tries < 100; ++tries) {
        if (slowly(keeper, claim_network, {}, answer) < 0 || static_cast<int>(answer[0]) != not_ready) break;
        pause(100 * millisecond);
    }
    ios::close(keeper);
    network_ = ios::open("/dev/net/ip/top");
    if (network_ >= 0 && slowly(network_, starting) < 0) ios::close(std::exchange(network_, -1));
    return network_ >= 0;
}

/// The answer is a `hostent` whose pointers are IOS's own, but whose first address is always in one place.
std::uint32_t WiiSockets::look_up(const std::string& host) {
    constexpr std::size_t first_address = 0x110;
    if (const std::uint32_t address = dotted_address(host); address != 0) return address;
    if (host == last_host_ && last_address_ != 0) return last_address_;
    if (host.size() > 255) return 0;
    std::copy_n(host.c_str(), host.size() + 1, room_->begin());
    ios::Words<0x460 / 4> answer{};
    last_host_ = host;
    last_address_ =
        slowly(network_, looking_up, {*room_, host.size() + 1}, answer) < 0 ? 0 : answer[first_address / 4];
    return last_address_;
}

std::unique_ptr<Stream> WiiSockets::connect(const std::string& host, int port) {
    constexpr std::uint32_t stream = 1;
    const std::uint32_t address = start() ? look_up(host) : 0;
    const int number =
        address != 0 ? ios::control(network_, opening, ios::Words<3>{{internet, stream, 0}}) : -1;
    if (number < 0) return nullptr;
    return std::make_unique<Socket>(network_, number, *room_, address, port);
}

}  // namespace ws::gx
