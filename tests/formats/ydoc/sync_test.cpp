// The sync and awareness protocols.

#include "formats/ydoc/sync.hpp"

#include <deque>

#include "documents.hpp"
#include "formats/ydoc/wire.hpp"

namespace ws::ydoc::test {
namespace {

using namespace std::chrono_literals;

struct Sync : testing::Test {
    struct Peer {
        Document document;
        Awareness awareness{document.client()};
    };
    struct Line {
        std::optional<Connection> near;
        std::optional<Connection> far;
    };

    void connect(Line& line, Peer& client, bool is_read_only = false) {
        line.near.emplace(client.document, client.awareness,
                          [&](Bytes bytes) { mail.emplace_back(&line.far, std::move(bytes)); });
        line.far.emplace(
            host.document, host.awareness,
            [&](Bytes bytes) { mail.emplace_back(&line.near, std::move(bytes)); }, is_read_only);
        settle();
    }

    void settle() {
        for (; !mail.empty(); mail.pop_front())
            if (auto& end = *mail.front().first) end->receive(mail.front().second);
    }

    std::deque<std::pair<std::optional<Connection>*, Bytes>> mail;
    Peer host, ann, bob;
    Line anns, bobs;
};

TEST_F(Sync, MendsABrokenLine) {
    ann.awareness.set(Object{{"name", "Ann"}});
    bob.awareness.set(Object{{"name", "Bob"}});
    connect(anns, ann);
    connect(bobs, bob);
    EXPECT_EQ(bob.awareness.states().at(ann.document.client())["name"].text(), "Ann");

    anns.near.reset();
    anns.far.reset();
    ann.document.map("m").set("offline", 1);
    bob.document.map("m").set("online", 2);
    settle();
    EXPECT_EQ(bob.awareness.states().size(), 1);

    connect(anns, ann);
    EXPECT_TRUE(anns.near->is_synced());
    for (Peer* peer : {&host, &ann, &bob}) {
        EXPECT_EQ(json(peer->document.map("m")), R"({"offline":1,"online":2})");
        EXPECT_EQ(peer->awareness.states().size(), 2);
    }
}

TEST_F(Sync, DropsOnlySilentPeers) {
    ann.awareness.set(1);
    bob.awareness.set(2);
    connect(anns, ann);
    connect(bobs, bob);
    for (int second = 0; second < 100; ++second) {
        EXPECT_EQ(host.awareness.states().size(), second < 30 ? 2 : 1);
        host.awareness.tick(1s);
        ann.awareness.tick(1s);
        bobs.near.reset();
        settle();
    }
    EXPECT_TRUE(host.awareness.states().contains(ann.document.client()));
}

TEST_F(Sync, IgnoresAReadOnlyPeersEdits) {
    ann.document.map("m").set("graffiti", 1);
    host.document.map("m").set("wall", 1);
    connect(anns, ann, true);
    EXPECT_TRUE(ann.document.map("m").contains("wall"));
    EXPECT_FALSE(host.document.map("m").contains("graffiti"));
}

TEST_F(Sync, RefusesBadMessages) {
    connect(anns, ann);
    const auto error = [&](const Bytes& message) { return error_of([&] { anns.far->receive(message); }); };
    EXPECT_EQ(error(hex("09")), "a message is of an unknown type");
    EXPECT_EQ(error(hex("000300")), "a sync message is of an unknown type");
    EXPECT_EQ(error(hex("0109"
                        "02"
                        "05010131"
                        "0601017b")),
              "some JSON is malformed");
    Bytes crowd;
    put_number(crowd, 1025);
    for (int client = 0; client < 1025; ++client) {
        put_number(crowd, client);
        put_raw(crowd, hex("010131"));
    }
    Bytes message{1};
    put_bytes(message, crowd);
    EXPECT_EQ(error(message), "more than 1,024 peers are present");
    EXPECT_TRUE(host.awareness.states().empty());
    EXPECT_EQ(error_of([&] { ann.awareness.set(std::string(70'000, 'x')); }),
              "an awareness state is larger than 64 KB");

    anns.near->receive(refusal_message("another datapack"));
    EXPECT_EQ(anns.near->refusal(), "another datapack");
}

}  // namespace
}  // namespace ws::ydoc::test
