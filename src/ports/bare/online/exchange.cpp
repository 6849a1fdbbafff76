#include "ports/bare/online/exchange.hpp"

#include <charconv>

#include "core/base/text.hpp"

namespace ws {
namespace {

template <typename Number>
Number number_at(std::string_view text) {
    Number number = 0;
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

}  // namespace

/// HTTP 1.0 keeps a server from answering in chunks.
HttpExchange::HttpExchange(Sockets& sockets, const Request& request)
    : sockets_(&sockets), upgrades_(request.upgrades) {
    const std::string_view scheme = upgrades_ ? "ws://" : "http://";
    std::string_view rest = request.url;
    const bool is_plain = std::all_of(rest.begin(), rest.end(), [](Byte letter) { return letter > ' '; });
    if (!is_plain || !rest.starts_with(scheme)) {
        fail(is_plain && rest.find("s://") != std::string_view::npos
                 ? "this console cannot use https"
                 : "that is not an address such as example.org:8064");
        return;
    }
    rest.remove_prefix(scheme.size());
    const std::string host(rest.substr(0, rest.find('/')));
    const std::string path(host.size() < rest.size() ? rest.substr(host.size()) : "/");
    const std::size_t colon = host.find(':');
    const int port = colon != std::string::npos ? number_at<std::uint16_t>(host.substr(colon + 1)) : 80;
    stream_ = sockets.connect(host.substr(0, colon), port);
    if (!stream_) fail("there is no network, or no host of that name");
    last_heard_ = sockets.now();

    outgoing = (request.body.empty() ? "GET " : "POST ") + path + (upgrades_ ? " HTTP/1.1" : " HTTP/1.0") +
               "\r\nHost: " + host + "\r\n" + request.headers;
    if (!request.body.empty()) outgoing += "Content-Length: " + std::to_string(request.body.size()) + "\r\n";
    outgoing += "\r\n" + request.body;
}

void HttpExchange::fail(std::string_view cause) {
    if (failure_.empty()) failure_ = cause;
    stream_.reset();
}

/// False once the connection has ended. It stops after a while, so that a fast host cannot hold up a frame.
bool HttpExchange::move_bytes() {
    constexpr int most_reads = 16;
    if (!outgoing.empty()) {
        const std::optional<std::size_t> count = stream_->write(as_bytes(outgoing));
        outgoing.erase(0, count.value_or(outgoing.size()));  // If that failed, an answer may still be there.
    }
    std::array<Byte, 8192> room;  // NOLINT(*-member-init): it is written before it is read.
    for (int reads = 0; reads < most_reads; ++reads) {
        const std::optional<std::size_t> count = stream_->read(room);
        if (count.value_or(0) == 0) return count.has_value();
        incoming += as_text(Bytes(room).first(*count));
        last_heard_ = sockets_->now();
    }
    return true;
}

void HttpExchange::read_head() {
    constexpr std::string_view blank_line = "\r\n\r\n";
    constexpr std::string_view length = "\r\ncontent-length:";
    const std::size_t end = incoming.find(blank_line);
    if (end == std::string::npos) return;
    std::string head = incoming.substr(0, end);
    incoming.erase(0, end + blank_line.size());
    for (char& letter : head)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | ' ') : letter;
    if (head.starts_with("http/1."))
        status_ = number_at<int>(head.substr(std::min(head.find(' '), head.size())));
    if (status_ == 0) fail("its answer is not HTTP");
    if (const std::size_t at = head.find(length); at != std::string::npos)
        length_ = number_at<std::size_t>(head.substr(at + length.size()));
}

void HttpExchange::pump() {
    if (!stream_) return;
    has_ended_ = !move_bytes();
    if (status_ == 0) read_head();
    if (incoming.size() > longest_answer) {
        status_ = 0;
        fail("its answer is too long");
    }
    if (has_ended_) fail(status_ == 0 ? "it cannot be reached" : "the connection was cut");
    if (!upgrades_ && sockets_->now() - last_heard_ > longest_silence) fail("it is silent");
}

}  // namespace ws
