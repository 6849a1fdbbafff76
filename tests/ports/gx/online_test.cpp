// What a real host does not send. tests/ports/gx/test_dols.py plays on one.

#include <gmock/gmock.h>

#include "ports/bare/online/json_fields.hpp"
#include "ports/bare/online/web_socket.hpp"

namespace ws {
namespace {

using namespace std::string_literals;

/// It gives its answer a byte at a time, and then hangs up or falls silent.
struct Peer final : Sockets {
    struct End final : Stream {
        explicit End(Peer& its) : peer(&its) {}

        std::optional<std::size_t> write(Bytes bytes) override {
            peer->heard += as_text(bytes);
            return bytes.size();
        }

        std::optional<std::size_t> read(Block into) override {
            if (peer->answer.empty()) return peer->hangs_up ? std::nullopt : std::optional(0);
            into[0] = peer->answer[0];
            peer->answer.erase(0, 1);
            return 1;
        }

        Peer* peer;
    };

    std::unique_ptr<Stream> connect(const std::string& /*host*/, int /*port*/) override {
        return std::make_unique<End>(*this);
    }
    Microseconds now() override { return time += 100'000; }

    std::string answer;
    std::string heard;
    bool hangs_up = false;
    Microseconds time = 0;
};

std::string outcome(const std::string& url, const std::string& answer, bool hangs_up) {
    Peer peer;
    peer.answer = answer;
    peer.hangs_up = hangs_up;
    HttpExchange exchange(peer, {url});
    while (!exchange.is_complete() && exchange.failure().empty()) exchange.pump();
    return exchange.is_complete() ? exchange.incoming : exchange.failure();
}

TEST(ConsoleOnline, AnExchangeEndsWithItsAnswerOrSaysWhyNot) {
    EXPECT_EQ(outcome("http://host", "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi", false), "hi");
    EXPECT_EQ(outcome("http://host", "HTTP/1.0 200 OK\r\n\r\nto the end", true), "to the end");
    EXPECT_EQ(outcome("http://host", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhi", true),
              "the connection was cut");
    EXPECT_EQ(outcome("http://host", "SSH-2.0\r\n\r\n", false), "its answer is not HTTP");
    EXPECT_EQ(outcome("http://host", "", false), "it is silent");
    EXPECT_EQ(outcome("https://host", "", false), "this console cannot use https");
    EXPECT_THAT(outcome("http://host/\r\nX: 1", "", false), testing::HasSubstr("not an address"));
}

TEST(ConsoleOnline, AWebSocketJoinsFragmentsAnswersPingsAndHearsWhyItIsClosed) {
    Peer peer;
    WebSocket socket(peer, "ws://host/session", 1);
    socket.send(as_bytes("early"));
    socket.poll();
    EXPECT_TRUE(peer.heard.ends_with("\r\n\r\n"));

    peer.heard.clear();
    peer.answer = "HTTP/1.1 101\r\n\r\n\x02\x01w\x89\x00\x80\x7e\x00\x80"s + std::string(128, 's') +
                  "\x88\x05\x03\xe8out";
    std::vector<Packet> packets;
    while (socket.state() == Link::State::open) {
        for (Packet& packet : socket.poll()) packets.push_back(std::move(packet));
    }
    ASSERT_EQ(packets.size(), 1U);
    EXPECT_EQ(as_text(packets[0]), "w" + std::string(128, 's'));
    EXPECT_EQ(socket.state(), Link::State::closed);
    EXPECT_EQ(socket.close_reason(), "out");
    EXPECT_EQ(peer.heard.substr(0, 2) + peer.heard.substr(11, 2), "\x82\x85\x8a\x80");
}

TEST(ConsoleOnline, JsonIsFlattenedOrRefusedWhole) {
    EXPECT_EQ(json_fields(R"({"games": [{"id": "a\"é\u0007", "n": -12}, null, true], "none": {}})"),
              (std::map<std::string, std::string>{
                  {"/games/0/id", "a\"é?"}, {"/games/0/n", "-12"}, {"/games/2", "true"}}));
    for (const std::string& bad :
         {""s, "<html>"s, R"({"a": 1, "b": "\u12)"s, "[1,]"s, std::string(100'000, '[')})
        EXPECT_TRUE(json_fields(bad).empty()) << bad.substr(0, 20);
}

}  // namespace
}  // namespace ws
