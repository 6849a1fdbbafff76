#include "ports/3ds/sockets.hpp"

#include "core/base/byte_stream.hpp"

namespace ws::ctr {
namespace {

constexpr Word initialize = header(0x01, 1, 4);
constexpr Word open_socket = header(0x02, 3, 2);
constexpr Word connect_socket = header(0x06, 2, 4);
constexpr Word receive_bytes = header(0x07, 4, 4);
constexpr Word send_bytes = header(0x09, 4, 6);
constexpr Word close_socket = header(0x0b, 1, 2);
constexpr Word find_host = header(0x0d, 2, 2);
constexpr Word set_option = header(0x12, 4, 4);
constexpr Word control_socket = header(0x13, 3, 2);
constexpr Word poll_sockets = header(0x14, 2, 4);
constexpr Word shut_down = header(0x19);

constexpr Word internet = 2;

constexpr int failed = -1;
constexpr int try_again = -6;
constexpr int in_progress = -26;

/// What the BSD call of that name would give, with an error's number negated.
int outcome_of(const Reply& reply) {
    return reply.is_good() ? static_cast<std::int32_t>(reply.values[0]) : failed;
}

class Socket final : public Stream {
public:
    Socket(Handle service, int number) : service_(service), number_(number) {}
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket() override { ask(service_, close_socket, number_, our_process_id, 0); }

    bool start_connecting(Word address, int port) const {
        constexpr Word set_flags = 4;
        constexpr Word never_wait = 4;
        constexpr Word tcp = 6;
        constexpr Word no_delay = 0x2001;
        constexpr Word on = 1;
        const std::array<Word, 2> peer{__builtin_bswap32(8 << 24 | internet << 16 | port),
                                       __builtin_bswap32(address)};
        if (outcome_of(ask(service_, control_socket, number_, set_flags, never_wait, our_process_id, 0)) < 0)
            return false;
        ask(service_, set_option, number_, tcp, no_delay, sizeof on, our_process_id, 0, copied(sizeof on, 9),
            &on);
        const int outcome = outcome_of(ask(service_, connect_socket, number_, sizeof peer, our_process_id, 0,
                                           copied(sizeof peer), &peer));
        return outcome == 0 || outcome == in_progress;
    }

    std::optional<std::size_t> write(Bytes bytes) override {
        if (is_connecting() || bytes.empty()) return 0;
        return moved(ask(service_, send_bytes, number_, bytes.size(), 0, 0, our_process_id, 0, copied(0, 1),
                         0, lent_to_read(bytes.size()), bytes.data()));
    }

    std::optional<std::size_t> read(Block into) override {
        if (is_connecting()) return 0;
        return moved(ask(service_, receive_bytes, number_, into.size(), 0, 0, our_process_id, 0,
                         lent_to_write(into.size()), into.data()));
    }

private:
    static std::optional<std::size_t> moved(const Reply& reply) {
        const int outcome = outcome_of(reply);
        if (outcome == try_again) return 0;
        return outcome > 0 ? std::optional<std::size_t>(outcome) : std::nullopt;
    }

    /// A failure ends it too, and the next transfer tells of that.
    bool is_connecting() {
        if (!is_connecting_) return false;
        constexpr Word writable = 0x10;
        const std::array<Word, 3> question{word_of(number_), writable};
        std::array<Byte, sizeof question> answer{};
        const std::array<Word, 7> message{
            poll_sockets, 1, 0, our_process_id, 0, copied(sizeof question, 10), word_of(&question)};
        is_connecting_ = outcome_of(send(service_, message, answer)) == 0;
        return is_connecting_;
    }

    Handle service_;
    int number_;
    bool is_connecting_ = true;
};

}  // namespace

SystemSockets::~SystemSockets() {
    if (service_ != 0) ask(service_, shut_down);
}

bool SystemSockets::start() {
    if (service_ != 0) return true;
    if (shared_room_ == 0) shared_room_ = share_block(room_, Access::none);
    service_ = open_service("soc:U");
    if (!ask(service_, initialize, room_.size(), our_process_id, 0, a_handle, shared_room_).is_good())
        close_handle(std::exchange(service_, 0));
    return service_ != 0;
}

/// 0 if there is no such name. It holds up the program, so the last answer is kept.
Word SystemSockets::look_up(const std::string& host) {
    constexpr std::size_t count_field = 4;
    constexpr std::size_t first_address = 0x1908;
    if (const Word address = dotted_address(host); address != 0) return address;
    if (host == last_host_ && last_address_ != 0) return last_address_;
    if (host.size() > 255) return 0;
    std::array<Byte, 0x1a88> answer{};
    const std::array<Word, 5> message{find_host, word_of(host.size() + 1), word_of(answer.size()),
                                      copied(host.size() + 1, 3), word_of(host.c_str())};
    const bool is_found = outcome_of(send(service_, message, answer)) >= 0 && answer[count_field] != 0;
    last_host_ = host;
    last_address_ = is_found ? __builtin_bswap32(ByteReader(Bytes(answer).subspan(first_address)).u32()) : 0;
    return last_address_;
}

std::unique_ptr<Stream> SystemSockets::connect(const std::string& host, int port) {
    constexpr Word stream = 1;
    const Word address = start() ? look_up(host) : 0;
    const int number = address != 0
                           ? outcome_of(ask(service_, open_socket, internet, stream, 0, our_process_id, 0))
                           : failed;
    if (number < 0) return nullptr;
    auto socket = std::make_unique<Socket>(service_, number);
    return socket->start_connecting(address, port) ? std::move(socket) : nullptr;
}

}  // namespace ws::ctr
